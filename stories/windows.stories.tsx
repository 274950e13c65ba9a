import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import { expect, userEvent, waitFor } from 'storybook/test';
import { defineWindow, UILayer, UIStack, type Hud, type WindowProps } from 'visor-hud';
import { Launcher, Sheet } from './support/scene.tsx';

const Confirm = defineWindow<{ text: string }, boolean>({
  id: 'confirm',
  modal: true,
  closeOnBackdrop: true,
  onDuplicate: 'queue',
  component: ({ text, win }) => (
    <Sheet title={text}>
      <button onClick={() => win.close(true)}>Yes</button>{' '}
      <button onClick={() => win.close(false)}>No</button>
    </Sheet>
  ),
});

function ShopContent({ win }: WindowProps): ReactElement {
  return (
    <Sheet title="Shop" style={{ minWidth: 420, minHeight: 240 }}>
      <button onClick={() => void win.open(Confirm, { text: 'Buy the sword?' })}>Buy</button>{' '}
      <button onClick={() => win.close()}>Leave</button>
    </Sheet>
  );
}

const pause = (duration: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, duration));

const Shop = defineWindow({ id: 'shop', modal: true, component: ShopContent });
const ShopPage = defineWindow({ id: 'shop-page', fullscreen: true, component: ShopContent });
const SlowShop = defineWindow<object>({
  id: 'slow-shop',
  modal: true,
  load: () => pause(1500).then(() => ({ default: ShopContent })),
});
const Chest = defineWindow({
  id: 'chest',
  modal: true,
  component: () => (
    <Sheet title="Chest">
      A glow lies behind this window, and a hint on the guide layer.
      <UILayer order={-1}>
        <div
          style={{ width: 640, height: 420, background: 'radial-gradient(closest-side, gold, transparent)' }}
        />
      </UILayer>
      <UILayer layer="guide">
        <Sheet style={{ translate: '0 120px' }}>Press Escape</Sheet>
      </UILayer>
    </Sheet>
  ),
});

export default { title: 'Windows/UIStack', component: UIStack } satisfies Meta<typeof UIStack>;

/** A story with one button, which its test presses before it looks for `role` and `name`. */
function launching(action: (hud: Hud) => unknown, role: string, name: string): StoryObj {
  return {
    render: () => <Launcher action={action} />,
    async play({ canvas }) {
      await userEvent.click(canvas.getByRole('button', { name: 'Go' }));
      await waitFor(() => expect(canvas.getByRole(role, { name })).toBeVisible(), { timeout: 10_000 });
    },
  };
}

export const Modal = launching((hud) => hud.windows.open(Shop), 'dialog', 'Shop');
export const FullScreenPage = launching((hud) => hud.windows.open(ShopPage), 'dialog', 'Shop');
export const SlowLoad = launching((hud) => hud.windows.open(SlowShop), 'dialog', 'Shop');
export const SubLayers = launching((hud) => hud.windows.open(Chest), 'dialog', 'Chest');
export const Blocked = launching((hud) => hud.block(pause(5000)), 'progressbar', 'Loading');

export const PopupQueue = launching(
  ({ windows }) => [
    windows.enqueue(Confirm, { text: 'Rate the game?' }),
    windows.enqueue(Confirm, { text: 'Claim your reward?' }, { priority: 1 }),
  ],
  'dialog',
  'Claim your reward?',
);

export const Toasts = launching(
  ({ toasts }) => {
    toasts.show('Bag full', { kind: 'error' });
    toasts.show('Found a coin', { kind: 'success' });
    toasts.show('Found a coin', { kind: 'success' });
    toasts.show('Sword sold', {
      duration: 10_000,
      action: { label: 'Undo', onClick: () => toasts.show('Undone') },
    });
  },
  'button',
  'Undo',
);
