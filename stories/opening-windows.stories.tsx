import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactElement } from 'react';
import { expect, waitFor } from 'storybook/test';
import { Button, defineWindow, useHud, WindowPanel, type WindowProps } from 'visor-hud';
import { centered } from './support/frames.tsx';

const Confirm = defineWindow<{ text: string }, boolean>({
  id: 'confirm',
  modal: true,
  closeOnBackdrop: true,
  onDuplicate: 'queue',
  component: ({ text, win }) => (
    <WindowPanel title={text}>
      <Button onClick={() => win.close(true)}>Yes</Button>{' '}
      <Button onClick={() => win.close(false)}>No</Button>
    </WindowPanel>
  ),
});

function ShopContent({ win }: WindowProps): ReactElement {
  return (
    <WindowPanel title="Shop">
      <Button onClick={() => void win.open(Confirm, { text: 'Buy the sword?' })}>Buy</Button>{' '}
      <Button onClick={() => win.close()}>Leave</Button>
    </WindowPanel>
  );
}

const pause = (duration: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, duration));

const Shop = defineWindow({ id: 'shop', modal: true, component: ShopContent });

const ShopPage = defineWindow({ id: 'shop-page', fullscreen: true, component: ShopContent });

const SlowShop = defineWindow<object>({
  id: 'slow-shop',
  modal: true,
  load: () => pause(600).then(() => ({ default: ShopContent })),
});

export default {
  title: 'Windows/Opening windows',
  decorators: [centered],
} satisfies Meta;

type Story = StoryObj;

export const Modal: Story = {
  render: function Story() {
    const { windows } = useHud();
    return <Button onClick={() => void windows.open(Shop)}>Shop</Button>;
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button'));
    await waitFor(() => expect(canvas.getByRole('dialog', { name: 'Shop' })).toBeVisible(), {
      timeout: 10_000,
    });
  },
};

export const FullScreenPage: Story = {
  render: function Story() {
    const { windows } = useHud();
    return <Button onClick={() => void windows.open(ShopPage)}>Shop</Button>;
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button'));
    await waitFor(() => expect(canvas.getByRole('dialog', { name: 'Shop' })).toBeVisible(), {
      timeout: 10_000,
    });
  },
};

export const SlowLoad: Story = {
  render: function Story() {
    const { windows } = useHud();
    return <Button onClick={() => void windows.open(SlowShop)}>Shop</Button>;
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button'));
    await waitFor(() => expect(canvas.getByRole('dialog', { name: 'Shop' })).toBeVisible(), {
      timeout: 10_000,
    });
  },
};

export const Blocked: Story = {
  render: function Story() {
    const hud = useHud();
    return <Button onClick={() => void hud.block(pause(5000))}>Save</Button>;
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button'));
    await waitFor(() => expect(canvas.getByRole('progressbar', { name: 'Loading' })).toBeVisible(), {
      timeout: 10_000,
    });
  },
};

export const PopupQueue: Story = {
  render: function Story() {
    const { windows } = useHud();
    return (
      <Button
        onClick={() => {
          void windows.enqueue(Confirm, { text: 'Rate the game?' });
          void windows.enqueue(Confirm, { text: 'Claim your reward?' }, { priority: 1 });
        }}
      >
        Log in
      </Button>
    );
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button'));
    await waitFor(() => expect(canvas.getByRole('dialog', { name: 'Claim your reward?' })).toBeVisible(), {
      timeout: 10_000,
    });
  },
};

export const Toasts: Story = {
  render: function Story() {
    const { toasts } = useHud();
    return (
      <Button
        onClick={() => {
          toasts.show('Bag full', { kind: 'error' });
          toasts.show('Found a coin', { kind: 'success' });
          toasts.show('Found a coin', { kind: 'success' });
          toasts.show('Sword sold', {
            duration: 10_000,
            action: { label: 'Undo', onClick: () => toasts.show('Undone') },
          });
        }}
      >
        Loot
      </Button>
    );
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button'));
    await waitFor(() => expect(canvas.getByRole('button', { name: 'Undo' })).toBeVisible(), {
      timeout: 10_000,
    });
  },
};
