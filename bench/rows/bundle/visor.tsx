import type { ReactElement } from 'react';
import { createHud, defineWindow, RedDot, UIStack, useIsSameDay } from 'visor-hud';
import 'visor-hud/base.css';

const hud = createHud();

const Confirm = defineWindow<object, boolean>({
  id: 'confirm',
  modal: true,
  component: ({ win }) => (
    <div>
      <h2>Claim the reward?</h2>
      <button onClick={() => win.close(true)}>Claim</button>
    </div>
  ),
});

async function claim(): Promise<void> {
  const result = await hud.windows.open(Confirm);
  if (result.status !== 'closed') return;
  hud.redDots.set('reward', 0);
  hud.toasts.show('Saved');
}

function Reward({ claimedAt }: { claimedAt: number }): ReactElement {
  return (
    <button disabled={useIsSameDay(claimedAt)} onClick={() => void claim()}>
      Reward <RedDot path="reward" variant="count" />
    </button>
  );
}

export default function App({ claimedAt }: { claimedAt: number }): ReactElement {
  return (
    <UIStack hud={hud}>
      <Reward claimedAt={claimedAt} />
    </UIStack>
  );
}
