import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect } from 'storybook/test';
import { BindingField, createHotkeys, useHud } from 'visor-hud';
import { inPanel } from './support/frames.tsx';

export default {
  title: 'Input/BindingField',
  component: BindingField,
  decorators: [inPanel],
  args: {
    action: 'fireball',
    label: 'Fireball',
    onConflict: 'refuse',
    timeout: 5000,
    padStyle: 'playstation',
    disabled: false,
  },
  argTypes: { action: { control: 'inline-radio', options: ['fireball', 'spells'] } },
  render: function Story(args) {
    const hud = useHud();
    // A game creates its hotkeys once, beside its HUD.
    const [hotkeys] = useState(() =>
      createHotkeys(hud, { fireball: { key: 'Digit1', button: 'X' }, spells: { key: 'KeyQ', button: 'LB' } }),
    );
    return <BindingField {...args} hotkeys={hotkeys} />;
  },
} satisfies Meta<typeof BindingField>;

type Story = StoryObj<typeof BindingField>;

export const Settings: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Fireball 1' }));
    await userEvent.keyboard('q');
    await expect(await canvas.findByText('Already used for spells')).toBeVisible();
  },
};
