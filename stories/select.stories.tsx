import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { Select } from 'visor-hud';
import { inPanel } from './support/frames.tsx';

export default {
  title: 'Widgets/Select',
  component: Select,
  decorators: [inPanel],
  args: {
    label: 'Region',
    options: [
      { value: 'eu', label: 'Europe' },
      { value: 'na', label: 'North America' },
      { value: 'oc', label: 'Oceania (full)', disabled: true },
    ],
    placeholder: 'Choose one',
    disabled: false,
    onValueChange: fn(),
  },
} satisfies Meta<typeof Select>;

type Story = StoryObj<typeof Select>;

export const Region: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('combobox'));
    await waitFor(() => expect(canvas.getByRole('listbox')).toHaveStyle({ opacity: '1' }), { timeout: 5000 });
  },
};

export const Disabled: Story = { args: { disabled: true } };
