import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactElement } from 'react';
import { expect } from 'storybook/test';
import { Button, CooldownSweep, LiveText } from 'visor-hud';
import { centered } from './support/frames.tsx';

const COOLDOWN = 4000;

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

export default {
  title: 'Live values/CooldownSweep',
  component: CooldownSweep,
  decorators: [centered],
  args: { remaining: 3, duration: 8, children: '3' },
  render: (args) => (
    <Button style={{ width: 88, height: 88 }}>
      <CooldownSweep {...args} />
    </Button>
  ),
} satisfies Meta<typeof CooldownSweep>;

type Story = StoryObj<typeof CooldownSweep>;

export const OnAButton: Story = {};

export const CooldownFromAGetter: Story = {
  render: () => <Skill />,
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByText('Blast'));
    await expect(await canvas.findByText(/^\d\.\d$/)).toBeVisible();
  },
};
