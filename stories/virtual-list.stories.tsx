import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect } from 'storybook/test';
import { Button, VirtualList } from 'visor-hud';
import { inPanel } from './support/frames.tsx';

const LOTS = Array.from({ length: 100_000 }, (_, index) => index + 1);

export default {
  title: 'Widgets/VirtualList',
  component: VirtualList,
  decorators: [inPanel],
  args: {
    'aria-label': 'Auction',
    itemHeight: 48,
    gap: 8,
    overscan: 3,
    orientation: 'vertical',
    snap: false,
    followEnd: false,
  },
  render: (args) => (
    <VirtualList {...args} items={LOTS} style={{ height: 280 }}>
      {(lot) => <Button>Bid on lot {lot}</Button>}
    </VirtualList>
  ),
} satisfies Meta<typeof VirtualList<number>>;

type Story = StoryObj<typeof VirtualList<number>>;

export const HundredThousandRows: Story = {
  async play({ canvas }) {
    await expect((await canvas.findAllByRole('listitem')).length).toBeLessThan(20);
  },
};

export const Carousel: Story = {
  args: { orientation: 'horizontal', snap: 'center', itemHeight: undefined, itemWidth: 140 },
};

export const Chat: Story = {
  render: function Story() {
    const [lines, setLines] = useState(LOTS);
    return (
      <div style={{ display: 'grid', gap: 12 }}>
        <VirtualList aria-label="Chat" items={lines} followEnd gap={4} style={{ height: 240 }}>
          {(lot) => `Ada: Lot ${lot} is sold. ${'Rows may differ in height. '.repeat(lot % 4)}`}
        </VirtualList>
        <Button onClick={() => setLines([...lines, lines.length + 1])}>Send</Button>
      </div>
    );
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Send' }));
    await expect(await canvas.findByText(/Lot 100001/)).toBeVisible();
  },
};

export const Empty: Story = {
  render: () => (
    <VirtualList aria-label="Mail" items={[]} empty="No mail today." style={{ height: 80 }}>
      {String}
    </VirtualList>
  ),
};
