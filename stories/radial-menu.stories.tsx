import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, userEvent } from 'storybook/test';
import { Anchor, RadialMenu } from 'visor-hud';
import { useStoryHotkeys } from './support/hotkeys.ts';

export default { title: 'Input/RadialMenu', component: RadialMenu } satisfies Meta<typeof RadialMenu>;

const items = ['Fire', 'Frost', 'Storm', 'Heal', 'Shield', 'Blink'].map((label) => ({
  value: label.toLowerCase(),
  label,
  disabled: label === 'Blink',
}));

export const Spells: StoryObj<typeof RadialMenu> = {
  args: { 'aria-label': 'Spells', children: 'Spells', action: 'spells', items, onSelect: fn() },
  render: function Story(args) {
    return (
      <Anchor at="center">
        <RadialMenu {...args} hotkeys={useStoryHotkeys()} />
      </Anchor>
    );
  },
  async play({ canvas }) {
    (await canvas.findByRole('button')).focus();
    await userEvent.keyboard('{Enter}{ArrowUp}');
    await expect(canvas.getByRole('menuitem', { name: 'Fire' })).toHaveAttribute('data-highlighted');
  },
};
