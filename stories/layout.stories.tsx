import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { Anchor, defineWindow, Viewport, WorldAnchor, type AnchorPoint, type WorldPoint } from 'visor-hud';
import type { HudParameters } from 'visor-hud/testing';
import { Sheet } from './support/scene.tsx';

const POINTS: AnchorPoint[] = [
  'top-left',
  'top',
  'top-right',
  'left',
  'center',
  'right',
  'bottom-left',
  'bottom',
  'bottom-right',
];

export default { title: 'Layout/Anchors', component: Anchor } satisfies Meta<typeof Anchor>;

export const EdgesAndCorners: StoryObj = {
  render: () => (
    <>
      {POINTS.map((at) => (
        <Anchor key={at} at={at} offset={16}>
          <Sheet>{at}</Sheet>
        </Anchor>
      ))}
    </>
  ),
};

export const ScaledUnderANotch: StoryObj = {
  ...EdgesAndCorners,
  parameters: {
    hud: {
      stack: { design: { width: 960, height: 540 }, safeArea: { left: 60, bottom: 24 } },
    } satisfies HudParameters,
  },
};

function orbit(radius: number): () => WorldPoint {
  return () => ({
    x: Math.cos(performance.now() / 1500) * radius,
    y: Math.sin(performance.now() / 1500) * radius,
  });
}

export const PinnedToTheWorld: StoryObj = {
  render: () => (
    <>
      <WorldAnchor space="ndc" point={orbit(0.4)}>
        Hero
      </WorldAnchor>
      <WorldAnchor space="ndc" point={orbit(-2)} offscreen="clamp" margin={40} pivot="center">
        <div role="img" aria-label="Quest" style={{ rotate: 'var(--hud-angle)', fontSize: 32 }}>
          →
        </div>
      </WorldAnchor>
    </>
  ),
  play: ({ canvas }) =>
    waitFor(() => expect(canvas.getByRole('img').parentElement).toHaveAttribute('data-state', 'clamped')),
};

const Preview = defineWindow({
  id: 'preview',
  modal: true,
  component: () => (
    <Sheet title="The game shows through">
      <Viewport style={{ height: 240 }} />
    </Sheet>
  ),
});

export const HoleForTheGame: StoryObj = {
  render: () => <></>,
  parameters: { hud: { setUp: (hud) => void hud.windows.open(Preview) } satisfies HudParameters },
};

export const StartAndEnd: StoryObj = {
  render: () => (
    <>
      {(['top-start', 'bottom-end'] as const).map((at) => (
        <Anchor key={at} at={at} offset={16}>
          <Sheet>{at}</Sheet>
        </Anchor>
      ))}
    </>
  ),
};
