import type { Meta, StoryObj } from '@storybook/react-vite';
import { useMemo, useRef, useState, type ReactElement } from 'react';
import { expect, waitFor } from 'storybook/test';
import { Anchor, Button } from 'visor-hud';
import { readDrawn } from 'visor-hud/testing';
import {
  CombatTextLayer,
  createCombatText,
  WorldMarkers,
  type WorldMarkersHandle,
  type WorldMarkersProps,
} from 'visor-hud/world';

const NAMES = ['Goblin', 'Jäger', 'محارب الصحراء', '龙骑士', '🐉 Wyrm'];

interface Unit {
  readonly name: string;
  /** Pixels from the middle of the screen, and where on that circle it starts. */
  readonly radius: number;
  readonly phase: number;
  health: number;
}

type HordeProps = Pick<WorldMarkersProps<Unit>, 'offscreen' | 'margin' | 'fade' | 'shrink' | 'max'> & {
  count: number;
};

const createUnits = (count: number): Unit[] =>
  Array.from({ length: count }, (_, index) => ({
    name: NAMES[index % NAMES.length]!,
    radius: 60 + 600 * Math.sqrt(index / count),
    phase: index * 2.4,
    health: 1,
  }));

/** With no engine connected, the world is the HUD's own pixels. */
function positionOf({ radius, phase }: Unit): { x: number; y: number } {
  const angle = phase + performance.now() / (radius * 30);
  return {
    x: innerWidth / 2 + radius * Math.cos(angle),
    y: innerHeight / 2 + radius * Math.sin(angle) * 0.6,
  };
}

function Horde({ count, ...props }: HordeProps): ReactElement {
  const units = useMemo(() => createUnits(count), [count]);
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
        {...props}
        ref={markers}
        items={units}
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
        <Button onClick={() => units.forEach(hit)}>Hit all</Button>
      </Anchor>
    </div>
  );
}

export default {
  title: 'World/WorldMarkers',
  component: WorldMarkers as never,
  render: (args) => <Horde {...args} />,
  args: { count: 60, offscreen: 'hide' },
  argTypes: {
    count: { control: { type: 'range', min: 1, max: 10_000 } },
    offscreen: { control: 'inline-radio', options: ['hide', 'clamp'] },
  },
} satisfies Meta<HordeProps>;

type Story = StoryObj<HordeProps>;

/** Press a nameplate to hit its unit. */
export const Nameplates: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Hit all' }));
    await waitFor(() => expect(readDrawn().some((it) => it.type === 'bar' && it.value < 1)).toBe(true));
  },
};

export const ByDistance: Story = {
  args: { count: 300, fade: { from: 250, to: 450 }, shrink: { from: 100, to: 450, scale: 0.6 } },
};

export const ClampedToTheEdge: Story = {
  args: { count: 10, offscreen: 'clamp', margin: { top: 120, right: 200, bottom: 160, left: 200 } },
};
