import { Dialog } from '@base-ui/react/dialog';
import type { ReactElement } from 'react';
import type { BrowserWork } from '../../harness/row.ts';
import { TITLE } from './scene.ts';
import { mountControlled, Offers, type ShopProps } from './views.tsx';

function Shop({ isOpen, setIsOpen }: ShopProps): ReactElement {
  return (
    <Dialog.Root open={isOpen} onOpenChange={setIsOpen}>
      <Dialog.Portal>
        <Dialog.Backdrop className="backdrop" />
        <Dialog.Popup className="panel">
          <Dialog.Title>{TITLE}</Dialog.Title>
          <Offers />
          <Dialog.Close>Close</Dialog.Close>
        </Dialog.Popup>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

export default (container: HTMLElement): BrowserWork => mountControlled(container, Shop);
