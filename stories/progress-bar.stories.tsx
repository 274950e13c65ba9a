import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type CSSProperties, type ReactElement } from 'react';
import { useSpring } from 'framer-motion';
import { expect, waitFor } from 'storybook/test';
import { Button, createLiveValue, LiveText, ProgressBar } from 'visor-hud';
import { inPanel } from './support/frames.tsx';

const colored = (token: string): CSSProperties => ({ '--hud-bar-color': `var(${token})` }) as CSSProperties;

function Health(): ReactElement {
  const [health] = useState(() => createLiveValue(100));
  const change = (by: number): void => health.set(Math.max(0, Math.min(100, health.get() + by)));
  return (
    <div style={{ display: 'grid', gap: 12 }}>
      <ProgressBar aria-label="Health" value={health} max={100} trail style={colored('--hud-danger')}>
        <LiveText dir="ltr" value={health} format={(points) => `${points} / 100`} />
      </ProgressBar>
      <div style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 8 }}>
        <Button onClick={() => change(-30)}>Take a hit</Button>
        <Button repeat onClick={() => change(2)}>
          Hold to heal
        </Button>
      </div>
    </div>
  );
}

/** Framer Motion's `MotionValue` is a source too. */
function Charge(): ReactElement {
  const charge = useSpring(0);
  return (
    <div style={{ display: 'grid', gap: 12 }}>
      <ProgressBar aria-label="Charge" value={charge} />
      <Button onClick={() => charge.set(charge.get() < 0.5 ? 1 : 0)}>Charge or release</Button>
    </div>
  );
}

export default {
  title: 'Live values/ProgressBar',
  component: ProgressBar,
  decorators: [inPanel],
  args: {
    'aria-label': 'Experience',
    value: 40,
    max: 100,
    shape: 'line',
    segments: 1,
    trail: false,
    children: 'Level 7',
  },
} satisfies Meta<typeof ProgressBar>;

type Story = StoryObj<typeof ProgressBar>;

export const Line: Story = {};

export const Ring: Story = { args: { shape: 'ring', segments: 3, children: '40' } };

export const DamageTrail: Story = {
  render: () => <Health />,
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByText('Take a hit'));
    await waitFor(() => expect(canvas.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '70'));
  },
};

export const FromAMotionValue: Story = { render: () => <Charge /> };
