import type { Meta, StoryObj } from '@storybook/react-vite';
import { ItemSlot, VirtualGrid } from 'visor-hud';
import { inPanel } from './support/frames.tsx';

const COUNTS = Array.from({ length: 100_000 }, (_, index) => index + 1);

export default {
  title: 'Widgets/VirtualGrid',
  component: VirtualGrid,
  decorators: [inPanel],
  args: { 'aria-label': 'Vault', itemWidth: 64, itemHeight: 64, gap: 4, overscan: 3 },
  render: (args) => (
    <VirtualGrid {...args} items={COUNTS} style={{ height: 280 }}>
      {(count) => (
        <ItemSlot label="Potion" count={count}>
          <img src="art/icons/potion.svg" alt="" width={44} height={44} />
        </ItemSlot>
      )}
    </VirtualGrid>
  ),
} satisfies Meta<typeof VirtualGrid<number>>;

type Story = StoryObj<typeof VirtualGrid<number>>;

export const HundredThousandCells: Story = {};
