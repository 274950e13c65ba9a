import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Button, showAlert, useHud, type AlertProps } from 'visor-hud';
import { centered } from './support/frames.tsx';

export default {
  title: 'Windows/AlertWindow',
  decorators: [centered],
  args: { title: 'Your bag is full', message: 'Sell something to make room.', confirmLabel: 'OK' },
  render: function Story(args) {
    const { windows } = useHud();
    return <Button onClick={() => void showAlert(windows, args)}>Pick up</Button>;
  },
} satisfies Meta<AlertProps>;

type Story = StoryObj<AlertProps>;

export const Notice: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button'));
    await expect(await canvas.findByRole('button', { name: 'OK' })).toHaveFocus();
  },
};
