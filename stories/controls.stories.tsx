import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type CSSProperties, type ReactElement } from 'react';
import { expect, waitFor } from 'storybook/test';
import { Button, Panel, Select, Slider, Tabs, TextField, Toggle, useHud, useWidgetSounds } from 'visor-hud';

const ROW: CSSProperties = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 8 };
const VARIANTS = ['default', 'primary', 'danger', 'quiet'] as const;
const REGIONS = [
  { value: 'eu', label: 'Europe' },
  { value: 'na', label: 'North America' },
  { value: 'oc', label: 'Oceania (full)', disabled: true },
];
const SHELVES = [
  { value: 'weapons', label: 'Weapons', content: 'Swords, bows and one rusty spoon.' },
  { value: 'armour', label: 'Armour', content: 'Shields in all sizes.' },
  { value: 'relics', label: 'Relics', disabled: true },
];

function Amount(): ReactElement {
  const [amount, setAmount] = useState(1);
  const { toasts } = useHud();
  return (
    <div style={ROW}>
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

const meta = {
  title: 'Widgets/Controls',
  decorators: [
    (Story) => (
      <Panel style={{ display: 'grid', gap: 12, width: 480, margin: 24 }}>
        <Story />
      </Panel>
    ),
  ],
} satisfies Meta;

export default meta;
type Story = StoryObj<typeof meta>;

export const Buttons: Story = {
  render: () => (
    <>
      {[{}, { disabled: true }, { busy: true }].map((state, row) => (
        <div key={row} style={ROW}>
          {VARIANTS.map((variant) => (
            <Button key={variant} variant={variant} {...state}>
              {variant}
            </Button>
          ))}
        </div>
      ))}
    </>
  ),
};

export const HeldButtons: Story = { render: () => <Amount /> };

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

export const Toggles: Story = {
  render: () => (
    <>
      <Toggle label="Music" defaultChecked />
      <Toggle label="Screen shake" />
      <Toggle label="Cloud saves" disabled defaultChecked />
    </>
  ),
};

export const Sliders: Story = {
  render: () => (
    <>
      <Slider label="Volume" defaultValue={70} step={5} format={(value) => `${value}%`} />
      <Slider label="Zoom" min={1} max={3} step={0.25} format={(value) => `×${value}`} />
      <Slider label="Voices" disabled defaultValue={30} format={(value) => `${value}%`} />
    </>
  ),
};

export const Selects: Story = {
  render: () => (
    <>
      <Select label="Region" options={REGIONS} />
      <Select label="Second region" options={REGIONS} placeholder="Choose one" />
      <Select label="Home region" options={REGIONS} defaultValue="na" disabled />
    </>
  ),
};

export const TextFields: Story = {
  render: () => (
    <>
      <TextField label="Guild" placeholder="Search by name" />
      <TextField label="Hero" defaultValue="Wren" error="That name is taken." />
      <TextField label="Account" defaultValue="wren-4821" disabled />
    </>
  ),
};

export const TabsInARow: Story = {
  render: () => <Tabs aria-label="Shop" tabs={SHELVES} />,
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('tab', { name: 'Armour' }));
    await expect(canvas.getByRole('tabpanel', { name: 'Armour' })).toHaveTextContent('Shields');
  },
};

export const TabsInAColumn: Story = {
  render: () => <Tabs aria-label="Shop" tabs={SHELVES} orientation="vertical" />,
};

export const Sounds: Story = {
  render: () => <SoundLog />,
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByText('Buy'));
    await expect(canvas.getByRole('status')).toHaveTextContent('Sound: coins');
  },
};

export const OpenSelect: Story = {
  render: () => <Select label="Region" options={REGIONS} />,
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('combobox'));
    await waitFor(() => expect(canvas.getByRole('listbox')).toHaveStyle({ opacity: '1' }), { timeout: 5000 });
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
    <div style={ROW}>
      <Button skin={SKIN} style={{ color: '#fff' }}>
        Begin the quest
      </Button>
      <Button skin={SKIN} style={{ color: '#ccc' }} disabled>
        Continue
      </Button>
    </div>
  ),
};
