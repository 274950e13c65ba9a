import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { Anchor, Button, ItemSlot, Popover } from 'visor-hud';
import { LOOT, LootDetails, LootIcon } from './support/loot.tsx';

const boots = LOOT[3]!;

const meta = {
  title: 'Widgets/Popover',
  component: Popover,
  args: {
    side: 'bottom',
    content: (close) => (
      <>
        <LootDetails loot={boots} />
        <div style={{ display: 'flex', gap: 8, marginTop: 12 }}>
          <Button variant="primary" onClick={close}>
            Equip
          </Button>
          <Button onClick={close}>Drop</Button>
        </div>
      </>
    ),
    children: (
      <ItemSlot label={boots.name}>
        <LootIcon loot={boots} />
      </ItemSlot>
    ),
  },
  argTypes: { children: { control: false }, content: { control: false } },
  render: (args) => (
    <Anchor at="center">
      <Popover {...args} />
    </Anchor>
  ),
} satisfies Meta<typeof Popover>;

export default meta;

export const ItemCard: StoryObj<typeof meta> = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button'));
    await waitFor(() => expect(canvas.getByRole('dialog')).toHaveStyle({ opacity: '1' }), { timeout: 5000 });
  },
};
