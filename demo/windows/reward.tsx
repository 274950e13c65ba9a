import { defineWindow, type WindowProps } from 'visor-hud';
import { Text, type TextKey } from 'visor-hud/i18n';
import type { Reward } from '../data/items.ts';
import { Button } from '../widgets/button.tsx';
import { Panel } from '../widgets/panel.tsx';
import { Slot } from '../widgets/slot.tsx';
import './notice.css';

interface RewardProps {
  title: TextKey;
  reward: Reward;
}

function RewardNotice({ title, reward, win }: WindowProps<RewardProps>) {
  const button = (
    <Button onClick={() => win.close()}>
      <Text id="reward.ok" />
    </Button>
  );
  return (
    <Panel title={title} className="notice" hasCloseButton={false} footer={button}>
      <ul className="spoils">
        {reward.map(({ goods, count }, index) => (
          <li key={index}>
            <Slot goods={goods} count={count} />
            <Text id={`item.${goods}`} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}

/** Shows what the player has already been given, so closing it in any way loses nothing. */
export const RewardWindow = defineWindow<RewardProps>({
  id: 'reward',
  modal: true,
  closeOnBackdrop: true,
  pausesGame: true,
  component: RewardNotice,
});
