import type { Meta, StoryObj } from '@storybook/react-vite';
import { Canvas } from '@react-three/fiber';
import { useState } from 'react';
import { expect, waitFor } from 'storybook/test';
import { createHud, Panel, UIStack, WorldAnchor } from 'visor-hud';
import { ConnectHud } from 'visor-hud/r3f';

export default {
  title: 'World/ConnectHud',
  component: ConnectHud,
  parameters: { hud: false },
  // Starting WebGL with no GPU takes seconds, so only the matrix runs it.
  tags: ['!test'],
  render: function Story() {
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
          <WorldAnchor space="world" point={() => ({ x: 0, y: 1, z: 0 })}>
            <Panel>Crate</Panel>
          </WorldAnchor>
        </UIStack>
      </>
    );
  },
} satisfies Meta<typeof ConnectHud>;

type Story = StoryObj<typeof ConnectHud>;

export const Nameplate: Story = {
  play: ({ canvas }) => waitFor(() => expect(canvas.getByText('Crate')).toBeVisible(), { timeout: 20_000 }),
};
