import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactElement } from 'react';
import { expect } from 'storybook/test';
import { createSlotGroup, enableNavigation, ItemSlot, Panel, Tooltip } from 'visor-hud';
import { centered } from './support/frames.tsx';

interface Loot {
  name: string;
  icon: string;
  count: number;
  isGear?: boolean;
}

const LOOT: Loot[] = [
  { name: 'Potion', icon: 'potion', count: 12 },
  { name: 'Oak shield', icon: 'shield', count: 1, isGear: true },
  { name: 'Apple', icon: 'apple', count: 3 },
  { name: 'Swift boots', icon: 'boots', count: 1, isGear: true },
];
const GEAR_PLACES = 3;

const grid = (columns: number) => ({ display: 'grid', grid: `auto / repeat(${columns}, auto)`, gap: 6 });

function Inventory(): ReactElement {
  const [group] = useState(() => createSlotGroup<number>());
  const [places, setPlaces] = useState(() =>
    Array.from({ length: 15 }, (_, place): Loot | undefined => LOOT[place - GEAR_PLACES]),
  );
  const fits = (place: number, loot?: Loot): boolean => place >= GEAR_PLACES || !loot || loot.isGear === true;

  const slots = places.map((loot, place) => (
    <Tooltip key={place} content={loot?.name} hoverable={false}>
      <ItemSlot
        group={group}
        item={loot && place}
        label={loot?.name ?? (place < GEAR_PLACES ? 'No gear' : 'Empty')}
        count={loot?.count}
        accepts={(from) => fits(place, places[from]) && fits(from, loot)}
        onDrop={(from) => setPlaces(places.with(place, places[from]).with(from, loot))}
      >
        {loot && <img src={`art/icons/${loot.icon}.svg`} alt="" width={44} height={44} />}
      </ItemSlot>
    </Tooltip>
  ));

  return (
    <div style={{ display: 'flex', gap: 24 }}>
      <Panel style={grid(4)}>{slots.slice(GEAR_PLACES)}</Panel>
      <Panel style={grid(1)}>{slots.slice(0, GEAR_PLACES)}</Panel>
    </div>
  );
}

export default {
  title: 'Widgets/ItemSlot',
  component: ItemSlot,
  decorators: [centered],
  args: {
    label: 'Potion',
    count: 12,
    disabled: false,
    children: <img src="art/icons/potion.svg" alt="" width={44} height={44} />,
  },
} satisfies Meta<typeof ItemSlot>;

type Story = StoryObj<typeof ItemSlot>;

export const Filled: Story = {};

export const Empty: Story = { args: { label: 'Empty', count: undefined, children: undefined } };

export const DragAndDrop: Story = {
  parameters: { hud: { setUp: enableNavigation } },
  render: () => <Inventory />,
  async play({ canvas, userEvent }) {
    (await canvas.findByLabelText('Potion ×12')).focus();
    await userEvent.keyboard('{Enter}{ArrowDown}{ArrowDown}{ArrowRight}');
    await expect(canvas.getAllByLabelText('No gear')[0]).toHaveAttribute('data-drop', 'refuses');
  },
};
