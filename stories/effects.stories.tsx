import type { Meta, StoryObj } from '@storybook/react-vite';
import { AnimatePresence, motion } from 'framer-motion';
import { useRef, useState, type CSSProperties, type ReactElement } from 'react';
import { expect, waitFor } from 'storybook/test';
import { defineWindow, useHud } from 'visor-hud';
import {
  CombatTextLayer,
  createCombatText,
  Effect,
  fadeTransition,
  flyReward,
  HudMotionConfig,
  popTransition,
  presets,
  slideTransition,
  useEffectPlayer,
  type EffectData,
} from 'visor-hud/motion';
import { readDrawn } from 'visor-hud/testing';

const row: CSSProperties = { display: 'flex', flexWrap: 'wrap', gap: 24, padding: 48, margin: 0 };
const card: CSSProperties = {
  padding: '16px 24px',
  border: '1px solid var(--hud-border)',
  borderRadius: 'var(--hud-radius)',
  background: 'var(--hud-surface)',
  color: 'inherit',
  font: 'inherit',
  listStyle: 'none',
};

const meta = { title: 'Effects/Effect' } satisfies Meta;
export default meta;
type Story = StoryObj<typeof meta>;

function PresetButton({ name, effect }: { name: string; effect: EffectData }): ReactElement {
  const [ref, player] = useEffectPlayer(effect);
  return (
    <button
      ref={ref}
      style={card}
      onClick={() => (player.state === 'playing' ? player.stop() : void player.play())}
    >
      {name}
    </button>
  );
}

export const Presets: Story = {
  render: () => (
    <div style={row}>
      {Object.entries(presets).map(([name, effect]) => (
        <PresetButton key={name} name={name} effect={effect} />
      ))}
    </div>
  ),
};

export const StaggeredList: Story = {
  render: () => (
    <Effect as="ul" effect={presets.pop} stagger={0.08} style={row}>
      {['Sword', 'Shield', 'Potion', 'Scroll', 'Ring'].map((item) => (
        <li key={item} style={card}>
          {item}
        </li>
      ))}
    </Effect>
  ),
  async play({ canvas }) {
    const last = await canvas.findByText('Ring');
    // Framer Motion starts an animation a frame late, so having none does not mean that it is over.
    await waitFor(() => expect(last).toBeVisible(), { timeout: 10_000 });
    await waitFor(() => expect(last.getAnimations()).toEqual([]), { timeout: 10_000 });
    await expect(last).toBeVisible();
  },
};

function Tab(): ReactElement {
  const [isOut, setOut] = useState(false);
  const effect = { x: isOut ? 160 : 0, rotate: isOut ? 8 : 0, transition: { type: 'spring' } } as const;
  return (
    <div style={row}>
      <Effect as="button" effect={effect} style={card} onClick={() => setOut(!isOut)}>
        Click again while it moves
      </Effect>
    </div>
  );
}

/** Framer Motion's keys. New data interrupts the effect, and starts from the value on screen. */
export const Interruption: Story = { render: () => <Tab /> };

function Loot(): ReactElement {
  const [items, setItems] = useState(['Sword', 'Shield', 'Potion']);
  return (
    <HudMotionConfig>
      <ul style={{ ...card, ...row }}>
        <AnimatePresence>
          {items.map((item) => (
            <motion.li key={item} layout drag dragSnapToOrigin exit={{ scale: 0 }} style={card}>
              {item} <button onClick={() => setItems(items.filter((it) => it !== item))}>Sell</button>
            </motion.li>
          ))}
        </AnimatePresence>
      </ul>
    </HudMotionConfig>
  );
}

/** `drag`, `layout` and `AnimatePresence`, at any HUD scale. */
export const MotionComponents: Story = {
  render: () => <Loot />,
  async play({ canvas, userEvent }) {
    await userEvent.click((await canvas.findAllByRole('button', { name: 'Sell' }))[0]!);
    await waitFor(() => expect(canvas.queryByText('Sword')).toBeNull(), { timeout: 10_000 });
  },
};

const WINDOWS = Object.entries({ popTransition, fadeTransition, slideTransition }).map(([id, transition]) =>
  defineWindow({
    id,
    transition,
    modal: true,
    closeOnBackdrop: true,
    component: ({ win }) => (
      <div style={card}>
        <h2>{id}</h2>
        <button onClick={() => win.close()}>Close</button>
      </div>
    ),
  }),
);

function WindowButtons(): ReactElement {
  const { windows } = useHud();
  return (
    <div style={row}>
      {WINDOWS.map((window) => (
        <button key={window.id} style={card} onClick={() => void windows.open(window)}>
          {window.id}
        </button>
      ))}
    </div>
  );
}

export const WindowTransitions: Story = { render: () => <WindowButtons /> };

function Chest(): ReactElement {
  const [gold, setGold] = useState(0);
  const counter = useRef<HTMLOutputElement>(null);
  const [ref, bump] = useEffectPlayer({ scale: [1.25, 1], duration: 0.2 });

  function collect(from: Element): void {
    void flyReward({
      from,
      to: counter.current,
      amount: 250,
      onArrive({ share }) {
        setGold((total) => total + share);
        void bump.play();
      },
    });
  }

  return (
    <div style={{ ...row, justifyContent: 'space-between', alignItems: 'start' }}>
      <button style={{ ...card, marginTop: 300 }} onClick={(event) => collect(event.currentTarget)}>
        Collect 250 gold
      </button>
      <div ref={ref} style={card}>
        Gold <output ref={counter}>{gold}</output>
      </div>
    </div>
  );
}

export const FlyingReward: Story = {
  render: () => <Chest />,
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button'));
    await expect(await canvas.findByText('250', {}, { timeout: 10_000 })).toBeVisible();
  },
};

const HITS = [
  { label: 'Hit', text: '128', kind: 'damage' },
  { label: 'Critical hit', text: '942!', kind: 'crit' },
  { label: 'Heal', text: '+60', kind: 'heal' },
];

function TrainingDummy(): ReactElement {
  const [combatText] = useState(() => createCombatText());
  return (
    <div style={{ ...row, paddingTop: 200 }}>
      {HITS.map(({ label, text, kind }) => (
        <button
          key={kind}
          style={card}
          onClick={(event) => combatText.show(text, event.currentTarget, { kind })}
        >
          {label}
        </button>
      ))}
      <CombatTextLayer combatText={combatText} />
    </div>
  );
}

export const CombatText: Story = {
  render: () => <TrainingDummy />,
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Critical hit' }));
    await waitFor(() => expect(readDrawn()).toMatchObject([{ text: '942!', kind: 'crit' }]));
  },
};
