import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactElement } from 'react';
import { expect } from 'storybook/test';
import { Button, RollingNumber, selectLive } from 'visor-hud';
import { createStore } from 'zustand';
import { inPanel } from './support/frames.tsx';

function Purse(): ReactElement {
  const [store] = useState(() => createStore(() => ({ gold: 950 })));
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 8 }}>
      <Button onClick={() => store.setState(({ gold }) => ({ gold: gold + 500 }))}>Loot</Button>
      <RollingNumber value={selectLive(store, ({ gold }) => gold)} /> gold
    </div>
  );
}

export default {
  title: 'Live values/RollingNumber',
  component: RollingNumber,
  decorators: [inPanel],
  args: { value: 950.25, duration: 600, decimals: 0 },
} satisfies Meta<typeof RollingNumber<number>>;

type Story = StoryObj<typeof RollingNumber<number>>;

/** Change `value` to see it roll. */
export const Gold: Story = {};

export const RollingFromAStore: Story = {
  render: () => <Purse />,
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByText('Loot'));
    await expect(await canvas.findByText(/^1\D?450$/, {}, { timeout: 10_000 })).toBeVisible();
  },
};
