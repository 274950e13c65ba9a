import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Button, showConfirm, useHud, type ConfirmProps } from 'visor-hud';
import { centered } from './support/frames.tsx';

export default {
  title: 'Windows/ConfirmWindow',
  decorators: [centered],
  args: {
    title: 'Delete this save?',
    message: 'Forty hours of play will be gone for good.',
    confirmLabel: 'Delete',
    cancelLabel: 'Keep',
    danger: true,
  },
  render: function Story(args) {
    const { windows } = useHud();
    return <Button onClick={() => void showConfirm(windows, args).then(console.log)}>Delete the save</Button>;
  },
} satisfies Meta<ConfirmProps>;

type Story = StoryObj<ConfirmProps>;

export const Dangerous: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button'));
    await expect(await canvas.findByRole('button', { name: 'Keep' })).toHaveFocus();
  },
};
