import type { Meta, StoryObj } from '@storybook/react-vite';
import { Anchor, Panel } from 'visor-hud';

export default {
  title: 'Layout/Anchor',
  component: Anchor,
  args: { at: 'top-end', offset: 16, children: <Panel>120 coins</Panel> },
} satisfies Meta<typeof Anchor>;

type Story = StoryObj<typeof Anchor>;

export const InACorner: Story = {};

export const ScaledUnderANotch: Story = {
  args: { at: 'bottom-left' },
  parameters: { hud: { stack: { design: { width: 960, height: 540 }, safeArea: { left: 60, bottom: 24 } } } },
};
