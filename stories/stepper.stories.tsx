import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Stepper } from 'visor-hud';
import { inPanel } from './support/frames.tsx';

const meta = {
  title: 'Widgets/Stepper',
  component: Stepper,
  args: { label: 'Potions', min: 1, max: 99, step: 1, disabled: false },
  decorators: [inPanel],
} satisfies Meta<typeof Stepper>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Quantity: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Increase' }));
    await expect(canvas.getByRole('spinbutton')).toHaveTextContent('2');
  },
};

export const Formatted: Story = {
  args: {
    label: 'Game speed',
    min: 0.5,
    max: 3,
    step: 0.25,
    defaultValue: 1,
    format: (speed) => `×${speed}`,
  },
};
