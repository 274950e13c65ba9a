import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { Panel, WorldAnchor } from 'visor-hud';

export default {
  title: 'Layout/WorldAnchor',
  component: WorldAnchor,
  args: { point: () => ({ x: 0.2, y: 0.1 }), space: 'ndc', pivot: 'bottom', children: <Panel>Hero</Panel> },
  argTypes: { space: { control: false } },
} satisfies Meta<typeof WorldAnchor>;

type Story = StoryObj<typeof WorldAnchor>;

export const Nameplate: Story = {};

export const ClampedToTheEdge: Story = {
  args: {
    point: () => ({ x: -2, y: 0.5 }),
    offscreen: 'clamp',
    margin: 40,
    pivot: 'center',
    children: (
      <div role="img" aria-label="Quest" style={{ rotate: 'var(--hud-angle)', fontSize: 32 }}>
        →
      </div>
    ),
  },
  play: ({ canvas }) =>
    waitFor(() => expect(canvas.getByRole('img').parentElement).toHaveAttribute('data-state', 'clamped')),
};
