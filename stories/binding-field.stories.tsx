import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, userEvent } from 'storybook/test';
import { Anchor, BindingField } from 'visor-hud';
import { useStoryHotkeys } from './support/hotkeys.ts';
import { Sheet } from './support/scene.tsx';

export default { title: 'Input/BindingField', component: BindingField } satisfies Meta<typeof BindingField>;

export const Settings: StoryObj<typeof BindingField> = {
  args: {
    action: 'fireball',
    label: 'Fireball',
    onConflict: 'refuse',
    timeout: 5000,
    padStyle: 'playstation',
  },
  render: function Story(args) {
    const hotkeys = useStoryHotkeys();
    return (
      <Anchor at="center">
        <Sheet title="Controls">
          <BindingField {...args} hotkeys={hotkeys} />
          <BindingField {...args} hotkeys={hotkeys} action="sprint" label="Sprint" />
          <BindingField {...args} hotkeys={hotkeys} action="block" label="Block" />
        </Sheet>
      </Anchor>
    );
  },
  async play({ canvas }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Fireball 1' }));
    await userEvent.keyboard('q');
    await expect(await canvas.findByText('Already used for spells')).toBeVisible();
  },
};
