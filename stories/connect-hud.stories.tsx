import type { Meta, StoryObj } from '@storybook/react-vite';
import { Canvas } from '@react-three/fiber';
import { useState } from 'react';
import { expect, waitFor } from 'storybook/test';
import { createHud, Panel, UIStack, WorldAnchor } from 'visor-hud';
import { ConnectHud } from 'visor-hud/r3f';

export default {
  title: 'World/ConnectHud',
  args: { y: 1 },
  argTypes: {
    y: { description: 'The height of the nameplate in the world.', table: { category: 'The example' } },
  },
  parameters: { hud: false },
  render: function Story(args) {
    const [hud] = useState(() => createHud());
    return (
      <>
        <Canvas flat frameloop="demand">
          <ConnectHud hud={hud} />
          <mesh rotation={[0.5, 0.6, 0]}>
            <boxGeometry />
            <meshNormalMaterial />
          </mesh>
        </Canvas>
        <UIStack hud={hud}>
          <WorldAnchor space="world" point={() => ({ x: 0, y: args.y, z: 0 })}>
            <Panel>Crate</Panel>
          </WorldAnchor>
        </UIStack>
      </>
    );
  },
} satisfies Meta<{ y: number }>;

type Story = StoryObj<{ y: number }>;

export const Nameplate: Story = {
  play: ({ canvas }) => waitFor(() => expect(canvas.getByText('Crate')).toBeVisible(), { timeout: 20_000 }),
};
