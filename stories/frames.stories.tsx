import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { defineWindow, Panel, showAlert, showConfirm, WindowPanel, type Hud } from 'visor-hud';

const PLATE = `data:image/svg+xml,${encodeURIComponent(
  `<svg xmlns="http://www.w3.org/2000/svg" width="60" height="60">
    <path d="M16 2h28l14 14v28L44 58H16L2 44V16z" fill="#12343b" stroke="#4fd6c8" stroke-width="3"/>
    <path d="M9 18l9-9m24 0l9 9m0 24l-9 9m-24 0l-9-9" stroke="#ffc94d" stroke-width="2"/>
  </svg>`,
)}`;

const Note = defineWindow<{ title: string; lines: number }>({
  id: 'note',
  component: ({ title, lines }) => (
    <WindowPanel title={title} draggable style={{ width: 900 / Math.sqrt(lines + 2), maxHeight: 360 }}>
      {Array.from({ length: lines }, (_, line) => (
        <p key={line}>Drag it by its title. A press brings it to the front.</p>
      ))}
    </WindowPanel>
  ),
});

const opening = (setUp: (hud: Hud) => unknown): Story['parameters'] => ({ hud: { setUp } });

const meta = { title: 'Widgets/Frames', render: () => <></> } satisfies Meta;

export default meta;
type Story = StoryObj<typeof meta>;

export const Panels: Story = {
  render: () => (
    <div style={{ display: 'flex', alignItems: 'start', gap: 24, padding: 24 }}>
      <Panel>The theme's own</Panel>
      <Panel skin={{ src: PLATE, slice: 20 }} style={{ color: 'white' }}>
        A nine-slice skin
      </Panel>
      <Panel skin={{ src: PLATE, slice: 20, scale: 2 }} style={{ color: 'white', width: 320, height: 200 }}>
        The same, at twice the scale
      </Panel>
    </div>
  ),
};

export const DraggableWindows: Story = {
  parameters: opening(({ windows }) => [
    windows.open(Note, { title: 'Map', lines: 1 }, { key: 'map' }),
    windows.open(Note, { title: 'Journal', lines: 9 }, { key: 'journal' }),
  ]),
  async play({ canvas }) {
    await expect(await canvas.findByRole('dialog', { name: 'Journal' })).toBeVisible();
  },
};

export const Alert: Story = {
  parameters: opening(({ windows }) =>
    showAlert(windows, { title: 'Your bag is full', message: 'Sell something to make room.' }),
  ),
  async play({ canvas }) {
    await expect(await canvas.findByRole('button', { name: 'OK' })).toHaveFocus();
  },
};

export const DangerousConfirm: Story = {
  parameters: opening(({ windows }) =>
    showConfirm(windows, {
      title: 'Delete this save?',
      message: 'Forty hours of play will be gone for good.',
      confirmLabel: 'Delete',
      danger: true,
    }),
  ),
  async play({ canvas }) {
    await expect(await canvas.findByRole('button', { name: 'Cancel' })).toHaveFocus();
  },
};
