import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { Anchor, Button, Tooltip } from 'visor-hud';
import { LOOT, LootDetails } from './support/loot.tsx';

const meta = {
  title: 'Widgets/Tooltip',
  component: Tooltip,
  args: { content: 'Sells every common item', children: <Button>Sell junk</Button> },
  argTypes: { children: { control: false } },
  render: (args, { parameters }) => (
    <Anchor at={parameters.at ?? 'center'} offset={16}>
      <Tooltip {...args} />
    </Anchor>
  ),
  async play({ canvas, userEvent }) {
    await userEvent.hover(await canvas.findByRole('button'));
    await waitFor(() => expect(canvas.getByRole('tooltip')).toHaveStyle({ opacity: '1' }), { timeout: 5000 });
  },
} satisfies Meta<typeof Tooltip>;

export default meta;
type Story = StoryObj<typeof meta>;

export const OnHover: Story = {};

export const RichContent: Story = { args: { content: <LootDetails loot={LOOT[3]!} />, side: 'end' } };

export const OnADisabledButton: Story = {
  args: { content: 'Reach level 10 first', children: <Button disabled>Join a guild</Button> },
};

export const InACorner: Story = {
  args: { content: 'With no room above, it turns over, and it slides along the edge to stay in view.' },
  parameters: { at: 'top-right' },
};
