import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { Button, Tooltip } from 'visor-hud';
import { centered } from './support/frames.tsx';

export default {
  title: 'Widgets/Tooltip',
  component: Tooltip,
  decorators: [centered],
  args: {
    content: 'Sells every common item',
    side: 'top',
    delay: 100,
    hoverable: true,
    children: <Button>Sell junk</Button>,
  },
  async play({ canvas, userEvent }) {
    await userEvent.hover(await canvas.findByRole('button'));
    await waitFor(() => expect(canvas.getByRole('tooltip')).toHaveStyle({ opacity: '1' }), { timeout: 5000 });
  },
} satisfies Meta<typeof Tooltip>;

type Story = StoryObj<typeof Tooltip>;

export const OnHover: Story = {};

export const OnADisabledButton: Story = {
  args: { content: 'Reach level 10 first', children: <Button disabled>Join a guild</Button> },
};

export const InACorner: Story = {
  args: {
    content: (
      <>
        <strong>Flips</strong> with no room above, and slides along the edge to stay in view.
      </>
    ),
  },
  decorators: [
    (Story) => (
      <div style={{ translate: 'calc(50vw - 80px) calc(40px - 50vh)' }}>
        <Story />
      </div>
    ),
  ],
};
