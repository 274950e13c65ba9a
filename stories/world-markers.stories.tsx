import type { Meta, StoryObj } from '@storybook/react-vite';
import { useRef, useState } from 'react';
import { expect, waitFor } from 'storybook/test';
import { Anchor, Button } from 'visor-hud';
import { readDrawn } from 'visor-hud/testing';
import { CombatTextLayer, createCombatText, WorldMarkers, type WorldMarkersHandle } from 'visor-hud/world';

const NAMES = ['Goblin', 'Jäger', 'محارب الصحراء', '龙骑士', '🐉 Wyrm'];

interface Unit {
  readonly name: string;
  /** Pixels from the middle of the horde, and where on that circle it starts. */
  readonly radius: number;
  readonly phase: number;
  health: number;
}

const UNITS: Unit[] = Array.from({ length: 60 }, (_, index) => ({
  name: NAMES[index % NAMES.length]!,
  radius: 60 + 600 * Math.sqrt(index / 60),
  phase: index * 2.4,
  health: 1,
}));

/** With no engine connected, the world is the HUD's own pixels. */
function positionOf({ radius, phase }: Unit): { x: number; y: number } {
  const angle = phase + performance.now() / (radius * 30);
  return {
    x: 480 + radius * Math.cos(angle),
    y: 220 + radius * Math.sin(angle) * 0.6,
  };
}

export default {
  title: 'World/WorldMarkers',
  component: WorldMarkers,
  render: function Story(args) {
    const [combatText] = useState(() => createCombatText({ max: 500 }));
    const markers = useRef<WorldMarkersHandle<Unit>>(null);

    function hit(unit: Unit | undefined): void {
      if (!unit) return;
      const damage = 0.05 + Math.random() * 0.25;
      unit.health = unit.health > damage ? unit.health - damage : 1;
      combatText.show(
        damage * 1000,
        { world: positionOf(unit) },
        { target: unit, kind: damage > 0.27 ? 'crit' : 'damage' },
      );
    }

    return (
      <div
        style={{ position: 'absolute', inset: 0, pointerEvents: 'auto' }}
        onPointerDown={({ clientX, clientY }) => hit(markers.current?.itemAt(clientX, clientY))}
      >
        <WorldMarkers
          {...args}
          ref={markers}
          items={UNITS}
          position={positionOf}
          parts={[
            { text: (unit) => unit.name, y: -14, when: 'onscreen' },
            {
              bar: (unit) => unit.health,
              color: (unit) => (unit.health < 0.4 ? 'var(--hud-danger)' : 'var(--hud-success)'),
            },
          ]}
        />
        <CombatTextLayer combatText={combatText} />
        <Anchor at="bottom">
          <Button onClick={() => UNITS.forEach(hit)}>Hit all</Button>
        </Anchor>
      </div>
    );
  },
  args: { offscreen: 'hide', max: 60 },
} satisfies Meta<typeof WorldMarkers<Unit>>;

type Story = StoryObj<typeof WorldMarkers<Unit>>;

/** Press a nameplate to hit its unit. */
export const Nameplates: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Hit all' }));
    await waitFor(() => expect(readDrawn().some((it) => it.type === 'bar' && it.value < 1)).toBe(true));
  },
};

export const ByDistance: Story = {
  args: { fade: { from: 250, to: 450 }, shrink: { from: 100, to: 450, scale: 0.6 } },
};

export const ClampedToTheEdge: Story = {
  args: { max: 10, offscreen: 'clamp', margin: { top: 120, right: 200, bottom: 160, left: 200 } },
};
