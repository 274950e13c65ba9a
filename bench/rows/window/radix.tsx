import * as Dialog from '@radix-ui/react-dialog';
import { overlay, OverlayProvider } from 'overlay-kit';
import type { ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import type { BrowserWork } from '../../harness/row.ts';
import { openAndClose, TITLE } from './scene.ts';
import { MainHud, Offers } from './views.tsx';

function Shop({ isOpen, unmount }: { isOpen: boolean; unmount: () => void }): ReactElement {
  return (
    <Dialog.Root open={isOpen} onOpenChange={unmount}>
      <Dialog.Portal>
        <Dialog.Overlay className="backdrop" />
        <Dialog.Content className="panel" aria-describedby={undefined}>
          <Dialog.Title>{TITLE}</Dialog.Title>
          <Offers />
          <Dialog.Close>Close</Dialog.Close>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

export default function mount(container: HTMLElement): BrowserWork {
  createRoot(container).render(
    <OverlayProvider>
      <MainHud />
    </OverlayProvider>,
  );
  let id = '';
  return openAndClose(
    () => void (id = overlay.open(Shop)),
    // With no exit animation to wait for, it unmounts at once, which saves the render that `close` costs.
    () => overlay.unmount(id),
  );
}
