import { useImperativeHandle, useState, type ComponentType, type ReactElement, createRef } from 'react';
import { createRoot } from 'react-dom/client';
import type { BrowserWork } from '../../harness/row.ts';
import { OFFERS, openAndClose, SLOTS } from './scene.ts';

export function MainHud(): ReactElement {
  return (
    <div className="hud">
      {SLOTS.map((slot) => (
        <button key={slot} className="slot">
          <i className="icon" />
          <span>{slot}</span>
          <b>x1</b>
        </button>
      ))}
    </div>
  );
}

export function Offers(): ReactElement[] {
  return OFFERS.map((offer) => (
    <div key={offer} className="offer">
      <span>{`Item ${offer}`}</span>
      <button>Buy</button>
    </div>
  ));
}

export interface ShopProps {
  isOpen: boolean;
  setIsOpen: (isOpen: boolean) => void;
}

/** Mounts a controlled dialog. Its state sits beside the HUD, so that opening it does not render the HUD. */
export function mountControlled(container: HTMLElement, Shop: ComponentType<ShopProps>): BrowserWork {
  const setter = createRef<ShopProps['setIsOpen']>();

  function ShopState(): ReactElement {
    const [isOpen, setIsOpen] = useState(false);
    useImperativeHandle(setter, () => setIsOpen, []);
    return <Shop isOpen={isOpen} setIsOpen={setIsOpen} />;
  }

  createRoot(container).render(
    <>
      <MainHud />
      <ShopState />
    </>,
  );
  return openAndClose(
    () => setter.current!(true),
    () => setter.current!(false),
  );
}
