import NiceModal, { useModal } from '@ebay/nice-modal-react';
import * as Dialog from '@radix-ui/react-dialog';
import { isToday } from 'date-fns';
import type { ReactElement } from 'react';
import { toast, Toaster } from 'sonner';
import { create } from 'zustand';

const useBadges = create(() => ({ reward: 1 }));

const Confirm = NiceModal.create(() => {
  const modal = useModal();
  const answer = (isClaimed: boolean): void => {
    modal.resolve(isClaimed);
    modal.remove();
  };
  return (
    <Dialog.Root open={modal.visible} onOpenChange={answer}>
      <Dialog.Portal>
        <Dialog.Overlay />
        <Dialog.Content>
          <Dialog.Title>Claim the reward?</Dialog.Title>
          <button onClick={() => answer(true)}>Claim</button>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
});

async function claim(): Promise<void> {
  if (!(await NiceModal.show(Confirm))) return;
  useBadges.setState({ reward: 0 });
  toast('Saved');
}

function Reward({ claimedAt }: { claimedAt: number }): ReactElement {
  const count = useBadges((badges) => badges.reward);
  return (
    <button disabled={isToday(claimedAt)} onClick={() => void claim()}>
      Reward {count > 0 && <span>{count}</span>}
    </button>
  );
}

export default function App({ claimedAt }: { claimedAt: number }): ReactElement {
  return (
    <NiceModal.Provider>
      <Reward claimedAt={claimedAt} />
      <Toaster />
    </NiceModal.Provider>
  );
}
