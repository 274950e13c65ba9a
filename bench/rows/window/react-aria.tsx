import type { ReactElement } from 'react';
import { Button, Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import type { BrowserWork } from '../../harness/row.ts';
import { TITLE } from './scene.ts';
import { mountControlled, Offers, type ShopProps } from './views.tsx';

function Shop({ isOpen, setIsOpen }: ShopProps): ReactElement {
  return (
    <ModalOverlay className="backdrop" isOpen={isOpen} onOpenChange={setIsOpen}>
      <Modal>
        <Dialog className="panel">
          <Heading slot="title">{TITLE}</Heading>
          <Offers />
          <Button slot="close">Close</Button>
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}

export default (container: HTMLElement): BrowserWork => mountControlled(container, Shop);
