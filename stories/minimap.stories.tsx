import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, waitFor } from 'storybook/test';
import { Anchor, AssetsProvider, createAssets, useFrame } from 'visor-hud';
import { readDrawn } from 'visor-hud/testing';
import { Minimap } from 'visor-hud/world';

const svg = (content: string): string =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100">${content}</svg>`)}`;

const assets = createAssets({
  catalog: {
    island: svg(
      '<path fill="#1d4466" d="M0 0h100v100H0z"/>' +
        '<path fill="#3f7046" stroke="#c9b27c" stroke-width="2" d="M12 30Q20 6 48 10T90 34Q96 70 70 86T20 80Q2 60 12 30z"/>' +
        '<path fill="none" stroke="#1d4466" stroke-width="3" d="M48 8Q34 34 56 52T60 92"/>',
    ),
    star: svg(
      '<path fill="#ffc94d" stroke="#222" stroke-width="6" d="M50 6l13 30 32 3-24 22 7 32-28-17-28 17 7-32L5 39l32-3z"/>',
    ),
  },
});

const BOUNDS = { x: -2000, y: -2000, width: 4000, height: 4000 };

const UNITS = Array.from({ length: 120 }, (_, index) => {
  const radius = 1400 * Math.sqrt(1 - index / 120);
  const [x, y] = [radius * Math.cos(index * 2.4), radius * Math.sin(index * 2.4)];
  return { x, y, isGoal: index === 0, isFriend: index % 5 === 1 };
});

function createHero() {
  const position = { x: 0, y: 0 };
  let goal = { x: -300, y: -300 };
  let heading = 0;
  return {
    position,
    heading: () => heading,
    goTo: (place: typeof goal) => void (goal = place),
    walk(delta: number) {
      const [dx, dy] = [goal.x - position.x, goal.y - position.y];
      const distance = Math.hypot(dx, dy);
      if (distance <= delta) return;
      heading = Math.atan2(dx, -dy);
      position.x += (dx / distance) * delta * 0.4;
      position.y += (dy / distance) * delta * 0.4;
    },
  };
}

export default {
  title: 'World/Minimap',
  component: Minimap,
  render: function Story(args) {
    const [hero] = useState(() => createHero());
    useFrame(hero.walk);

    return (
      <AssetsProvider assets={assets}>
        <Anchor at="center">
          <Minimap
            {...args}
            aria-label="Map"
            image="island"
            bounds={BOUNDS}
            center={hero.position}
            heading={hero.heading}
            items={UNITS}
            position={(unit) => unit}
            color={(unit) => (unit.isFriend ? 'var(--hud-success)' : undefined)}
            icon={(unit) => unit.isGoal && 'star'}
            clamp={(unit) => unit.isGoal}
            onPress={hero.goTo}
            style={{ width: 260, height: 260 }}
          />
        </Anchor>
      </AssetsProvider>
    );
  },
  args: { shape: 'round', turning: false, zoom: 1.6, showView: true },
  argTypes: {
    zoom: { control: { type: 'range', min: 0.5, max: 6, step: 0.1 } },
  },
} satisfies Meta<typeof Minimap<(typeof UNITS)[number]>>;

type Story = StoryObj<typeof Minimap<(typeof UNITS)[number]>>;

/** Press the map to walk there. The star stays on the rim while it is out of range. */
export const Round: Story = {
  async play() {
    await waitFor(() => expect(readDrawn().some((it) => 'isClamped' in it && it.isClamped)).toBe(true));
  },
};

export const SquareAndTurning: Story = { args: { shape: 'square', turning: true } };
