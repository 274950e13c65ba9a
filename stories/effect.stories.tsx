import type { Meta, StoryObj } from '@storybook/react-vite';
import { useRef, useState, type ReactElement } from 'react';
import { expect, waitFor } from 'storybook/test';
import { Button, defineWindow, useHud, WindowPanel } from 'visor-hud';
import {
  Effect,
  fadeTransition,
  flyReward,
  popTransition,
  presets,
  slideTransition,
  useEffectPlayer,
  type EffectData,
} from 'visor-hud/motion';
import { inPanel } from './support/frames.tsx';

function PresetButton({ name, effect }: { name: string; effect: EffectData }): ReactElement {
  const [ref, player] = useEffectPlayer(effect);
  return (
    <Button
      ref={ref}

      onClick={() => (player.state === 'playing' ? player.stop() : void player.play())}
    >
      {name}
    </Button>
  );
}

const WINDOWS = Object.entries({ popTransition, fadeTransition, slideTransition }).map(([id, transition]) =>
  defineWindow({
    id,
    transition,
    modal: true,
    closeOnBackdrop: true,
    component: () => <WindowPanel title={id}>Close it to see the exit.</WindowPanel>,
  }),
);

function WindowButtons(): ReactElement {
  const { windows } = useHud();
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 8 }}>
      {WINDOWS.map((window) => (
        <Button key={window.id} onClick={() => void windows.open(window)}>
          {window.id}
        </Button>
      ))}
    </div>
  );
}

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
    <div style={{ display: 'flex', justifyContent: 'space-between', alignItems: 'start' }}>
      <Button style={{ marginTop: 200 }} onClick={(event) => collect(event.currentTarget)}>
        Collect 250 gold
      </Button>
      <div ref={ref}>
        Gold <output ref={counter}>{gold}</output>
      </div>
    </div>
  );
}

export default {
  title: 'Effects/Effect',
  component: Effect,
  decorators: [inPanel],
  args: {
    effect: { scale: [0.6, 1.1, 1], duration: 0.3 },
    trigger: 'mount',
    delay: 0,
    as: 'div',
    children: 'Level up!',
  },
  argTypes: { as: { control: 'inline-radio', options: ['div', 'h2', 'strong'] } },
} satisfies Meta<typeof Effect>;

type Story = StoryObj<typeof Effect>;

export const OnMount: Story = {};

export const Presets: Story = {
  render: () => (
    <div style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 8 }}>
      {Object.entries(presets).map(([name, effect]) => (
        <PresetButton key={name} name={name} effect={effect} />
      ))}
    </div>
  ),
};

export const StaggeredList: Story = {
  render: () => (
    <Effect as="ul" effect={presets.pop} stagger={0.08}>
      {['Sword', 'Shield', 'Potion', 'Scroll', 'Ring'].map((item) => (
        <li key={item}>{item}</li>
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

/** Framer Motion's keys. New data interrupts the effect, and starts from the value on screen. */
export const Interruption: Story = {
  render: function Story() {
    const [isOut, setOut] = useState(false);
    return (
      <Effect effect={{ x: isOut ? 160 : 0, rotate: isOut ? 8 : 0, transition: { type: 'spring' } }}>
        <Button onClick={() => setOut(!isOut)}>Click again while it moves</Button>
      </Effect>
    );
  },
};

export const WindowTransitions: Story = { render: () => <WindowButtons /> };

export const FlyingReward: Story = {
  render: () => <Chest />,
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button'));
    await expect(await canvas.findByText('250', {}, { timeout: 10_000 })).toBeVisible();
  },
};
