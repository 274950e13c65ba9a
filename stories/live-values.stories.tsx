import type { Meta, StoryObj } from '@storybook/react-vite';
import { useSpring } from 'framer-motion';
import { useState, type CSSProperties, type ReactElement } from 'react';
import { expect, waitFor } from 'storybook/test';
import {
  Button,
  CooldownSweep,
  createLiveValue,
  LiveText,
  Panel,
  ProgressBar,
  RollingNumber,
  selectLive,
} from 'visor-hud';
import { createStore } from 'zustand';

const COOLDOWN = 4000;
const ROW: CSSProperties = { display: 'flex', alignItems: 'center', gap: 8 };
const colored = (token: string): CSSProperties => ({ '--hud-bar-color': `var(${token})` }) as CSSProperties;

function Health(): ReactElement {
  const [health] = useState(() => createLiveValue(100));
  const change = (by: number): void => health.set(Math.max(0, Math.min(100, health.get() + by)));
  return (
    <>
      <ProgressBar aria-label="Health" value={health} max={100} trail style={colored('--hud-danger')}>
        <LiveText dir="ltr" value={health} format={(points) => `${points} / 100`} />
      </ProgressBar>
      <div style={ROW}>
        <Button onClick={() => change(-30)}>Take a hit</Button>
        <Button repeat onClick={() => change(2)}>
          Hold to heal
        </Button>
      </div>
    </>
  );
}

/** Framer Motion's `MotionValue` is a source too. */
function Charge(): ReactElement {
  const charge = useSpring(0);
  return (
    <>
      <ProgressBar aria-label="Charge" value={charge} />
      <Button onClick={() => charge.set(charge.get() < 0.5 ? 1 : 0)}>Charge or release</Button>
    </>
  );
}

function Purse(): ReactElement {
  const [store] = useState(() => createStore(() => ({ gold: 950 })));
  return (
    <div style={ROW}>
      <Button onClick={() => store.setState(({ gold }) => ({ gold: gold + 500 }))}>Loot</Button>
      <RollingNumber value={selectLive(store, ({ gold }) => gold)} /> gold
    </div>
  );
}

function Skill(): ReactElement {
  const [readyAt, setReadyAt] = useState(0);
  const remaining = (): number => readyAt - performance.now();
  return (
    <Button
      variant="primary"
      style={{ width: 88, height: 88 }}
      onClick={() => remaining() <= 0 && setReadyAt(performance.now() + COOLDOWN)}
    >
      Blast
      <CooldownSweep remaining={remaining} duration={COOLDOWN} style={{ alignItems: 'end' }}>
        <LiveText value={remaining} format={(left) => (left / 1000).toFixed(1)} />
      </CooldownSweep>
    </Button>
  );
}

const meta = {
  title: 'Live values',
  decorators: [
    (Story) => (
      <Panel style={{ display: 'grid', gap: 12, width: 360, margin: 24 }}>
        <Story />
      </Panel>
    ),
  ],
} satisfies Meta;

export default meta;
type Story = StoryObj<typeof meta>;

export const Bars: Story = {
  render: () => (
    <>
      <ProgressBar aria-label="Empty" value={0} />
      <ProgressBar aria-label="Experience" value={0.4} />
      <ProgressBar aria-label="Stamina" value={1} style={colored('--hud-success')}>
        Full
      </ProgressBar>
    </>
  ),
};

export const DamageTrail: Story = {
  render: () => <Health />,
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByText('Take a hit'));
    await waitFor(() => expect(canvas.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '70'));
  },
};

export const FromAMotionValue: Story = { render: () => <Charge /> };

export const RollingFromAStore: Story = {
  render: () => <Purse />,
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByText('Loot'));
    await expect(await canvas.findByText(/^1\D?450$/, {}, { timeout: 10_000 })).toBeVisible();
  },
};

export const CooldownFromAGetter: Story = {
  render: () => <Skill />,
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByText('Blast'));
    await expect(await canvas.findByText(/^\d\.\d$/)).toBeVisible();
  },
};

export const RingsAndSegments: StoryObj = {
  render: () => (
    <>
      <ProgressBar aria-label="Shield" value={3.5} max={5} segments={5} />
      <div style={ROW}>
        <ProgressBar aria-label="Stamina" shape="ring" value={0.7}>
          70
        </ProgressBar>
        <ProgressBar
          aria-label="Charges"
          shape="ring"
          value={2}
          max={3}
          segments={3}
          style={colored('--hud-success')}
        />
      </div>
    </>
  ),
};
