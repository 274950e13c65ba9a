import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { Button, Popover } from 'visor-hud';
import { centered } from './support/frames.tsx';

export default {
  title: 'Widgets/Popover',
  component: Popover,
  decorators: [centered],
  args: {
    side: 'bottom',
    defaultOpen: false,
    content: (close) => (
      <div style={{ display: 'grid', gap: 12 }}>
        <strong>Swift boots</strong>You run 15% faster.
        <Button variant="primary" onClick={close}>
          Equip
        </Button>
      </div>
    ),
    children: <Button>Swift boots</Button>,
  },
} satisfies Meta<typeof Popover>;

type Story = StoryObj<typeof Popover>;

export const ItemCard: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button'));
    await waitFor(() => expect(canvas.getByRole('dialog')).toHaveStyle({ opacity: '1' }), { timeout: 5000 });
  },
};
