import type { Meta, StoryObj } from '@storybook/react-vite';
import { Anchor, Panel, UIStack } from 'visor-hud';

export default {
  title: 'Windows/UIStack',
  component: UIStack,
  parameters: { hud: false },
  args: {
    design: { width: 800, height: 600 },
    match: 'fit',
    minScale: 0.7,
    uiScale: 1,
    safeArea: { top: 0, left: 24 },
    children: (
      <Anchor at="top-left" offset={16}>
        <Panel>120 coins</Panel>
      </Anchor>
    ),
  },
} satisfies Meta<typeof UIStack>;

type Story = StoryObj<typeof UIStack>;

export const Scaled: Story = {};
