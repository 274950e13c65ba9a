import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactElement } from 'react';
import { expect, fn } from 'storybook/test';
import { Button, Toggle, useHud, useWidgetSounds } from 'visor-hud';
import { inPanel } from './support/frames.tsx';

function Amount(): ReactElement {
  const [amount, setAmount] = useState(1);
  const { toasts } = useHud();
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 8 }}>
      <Button repeat aria-label="Fewer" disabled={amount === 1} onClick={() => setAmount(amount - 1)}>
        −
      </Button>
      <output style={{ width: 32, textAlign: 'center' }}>{amount}</output>
      <Button repeat aria-label="More" disabled={amount === 99} onClick={() => setAmount(amount + 1)}>
        +
      </Button>
      <Button onClick={() => toasts.show('Sold one')} onLongPress={() => toasts.show('Sold all')}>
        Sell (hold for all)
      </Button>
    </div>
  );
}

function SoundLog(): ReactElement {
  const [last, setLast] = useState('none yet');
  useWidgetSounds(setLast);
  return (
    <>
      <Toggle label="Music" />
      <Button sound="coins">Buy</Button>
      <output>Sound: {last}</output>
    </>
  );
}

export default {
  title: 'Widgets/Button',
  component: Button,
  decorators: [inPanel],
  args: { children: 'Buy', variant: 'primary', busy: false, disabled: false, repeat: false, onClick: fn() },
} satisfies Meta<typeof Button>;

type Story = StoryObj<typeof Button>;

export const Primary: Story = {};

export const Variants: Story = {
  render: () => (
    <div style={{ display: 'grid', gap: 12 }}>
      {[{}, { disabled: true }, { busy: true }].map((state, row) => (
        <div key={row} style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 8 }}>
          {(['default', 'primary', 'danger', 'quiet'] as const).map((variant) => (
            <Button key={variant} variant={variant} {...state}>
              {variant}
            </Button>
          ))}
        </div>
      ))}
    </div>
  ),
};

export const Held: Story = { render: () => <Amount /> };

export const BusyButton: Story = {
  render: () => (
    <Button variant="primary" onClick={() => new Promise((resolve) => setTimeout(resolve, 3000))}>
      Buy
    </Button>
  ),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button'));
    await expect(canvas.getByRole('button')).toHaveAttribute('aria-busy', 'true');
  },
};

export const Sounds: Story = {
  render: () => <SoundLog />,
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByText('Buy'));
    await expect(canvas.getByRole('status')).toHaveTextContent('Sound: coins');
  },
};

const plaque = (fill: string): string =>
  `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" width="36" height="36"><path d="M9 1h18l8 8v18l-8 8H9l-8-8V9z" fill="${fill}" stroke="#ffc94d" stroke-width="2"/></svg>`,
  )}`;

const SKIN = {
  default: { src: plaque('#5a2d12'), slice: 12 },
  hover: plaque('#7a3f1a'),
  pressed: plaque('#3a1c0a'),
  disabled: plaque('#555'),
};

export const SkinnedButtons: Story = {
  render: () => (
    <div style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 8 }}>
      <Button skin={SKIN} style={{ color: '#fff' }}>
        Begin the quest
      </Button>
      <Button skin={SKIN} style={{ color: '#ccc' }} disabled>
        Continue
      </Button>
    </div>
  ),
};
