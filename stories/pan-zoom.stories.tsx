import type { Meta, StoryObj } from '@storybook/react-vite';
import { useRef, type ReactElement } from 'react';
import { expect } from 'storybook/test';
import { Anchor, Button, Panel, PanZoom, type PanZoomControls, type PanZoomProps } from 'visor-hud';

const SIZE = { width: 1180, height: 760 };
/** A binary tree, in which the parent of node `n` is node `n >> 1`. */
const NODES = Array.from({ length: 31 }, (_, index) => index + 1);

function placeOf(node: number): { x: number; y: number } {
  const tier = Math.floor(Math.log2(node));
  return { x: ((node - 2 ** tier + 0.5) * SIZE.width) / 2 ** tier, y: 60 + tier * 160 };
}

const links = NODES.slice(1).map((node) => {
  const [from, to] = [placeOf(node >> 1), placeOf(node)];
  return `M${from.x} ${from.y}v80H${to.x}v80`;
});

function TechTree(props: PanZoomProps): ReactElement {
  const tree = useRef<PanZoomControls>(null);
  return (
    <Anchor at="center">
      <Panel>
        <PanZoom {...props} controlsRef={tree} style={{ width: 'min(560px, 80vw)', height: 260 }}>
          <svg {...SIZE} aria-hidden>
            <path d={links.join('')} fill="none" stroke="var(--hud-border-strong)" strokeWidth={3} />
          </svg>
          {NODES.map((node) => {
            const { x, y } = placeOf(node);
            const box = { left: x - 30, top: y - 30, width: 60, height: 60 };
            return (
              <Button
                key={node}
                aria-label={`Skill ${node}`}
                style={{ position: 'absolute', padding: 0, ...box }}
              >
                {node}
              </Button>
            );
          })}
        </PanZoom>
        <Button style={{ marginTop: 12 }} onClick={() => tree.current!.fit()}>
          Show all
        </Button>
      </Panel>
    </Anchor>
  );
}

export default {
  title: 'Widgets/PanZoom',
  component: PanZoom,
  render: (args) => <TechTree {...args} />,
  args: { 'aria-label': 'Skills', minZoom: 0.25, maxZoom: 2, defaultView: { y: 0, zoom: 0.8 } },
} satisfies Meta<typeof PanZoom>;

export const Tree: StoryObj<typeof PanZoom> = {
  async play({ canvas, userEvent }) {
    (await canvas.findByRole('button', { name: 'Skill 1' })).focus();
    await userEvent.keyboard('{ArrowLeft}');
    await expect(canvas.getByRole('button', { name: 'Skill 2' })).toHaveFocus();
  },
};
