import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactElement } from 'react';
import { expect } from 'storybook/test';
import { Anchor, createSlotGroup, enableNavigation, ItemSlot, Panel, Tooltip } from 'visor-hud';
import { LOOT, LootDetails, LootIcon, type Loot } from './support/loot.tsx';

const GEAR_PLACES = 3;
const grid = (columns: number) => ({ display: 'grid', grid: `auto / repeat(${columns}, auto)`, gap: 6 });

function Inventory(): ReactElement {
  const [group] = useState(() => createSlotGroup<number>());
  const [places, setPlaces] = useState(() =>
    Array.from({ length: 15 }, (_, place): Loot | undefined => LOOT[place - GEAR_PLACES]),
  );
  const fits = (place: number, loot?: Loot): boolean => place >= GEAR_PLACES || !loot || loot.isGear === true;

  const slots = places.map((loot, place) => (
    <Tooltip key={place} content={loot && <LootDetails loot={loot} />} hoverable={false}>
      <ItemSlot
        group={group}
        item={loot && place}
        label={loot?.name ?? (place < GEAR_PLACES ? 'No gear' : 'Empty')}
        count={loot?.count}
        accepts={(from) => fits(place, places[from]) && fits(from, loot)}
        onDrop={(from) => setPlaces(places.with(place, places[from]).with(from, loot))}
      >
        {loot && <LootIcon loot={loot} />}
      </ItemSlot>
    </Tooltip>
  ));

  return (
    <Anchor at="center" style={{ display: 'flex', gap: 24 }}>
      <Panel style={grid(4)}>{slots.slice(GEAR_PLACES)}</Panel>
      <Panel style={grid(1)}>{slots.slice(0, GEAR_PLACES)}</Panel>
    </Anchor>
  );
}

export default {
  title: 'Widgets/Item slot',
  parameters: { hud: { setUp: enableNavigation } },
  render: () => <Inventory />,
} satisfies Meta;

export const DragAndDrop: StoryObj = {};

export const CarriedByKeyboard: StoryObj = {
  async play({ canvas, userEvent }) {
    (await canvas.findByLabelText('Potion ×12')).focus();
    await userEvent.keyboard('{Enter}{ArrowDown}{ArrowDown}{ArrowRight}');
    await expect(canvas.getAllByLabelText('No gear')[0]).toHaveAttribute('data-drop', 'refuses');
  },
};

export const States: StoryObj = {
  render: () => (
    <Anchor at="center">
      <Panel style={grid(4)}>
        <ItemSlot label="Empty" />
        <ItemSlot label="Potion" count={12}>
          <LootIcon loot={LOOT[0]!} />
        </ItemSlot>
        <ItemSlot label="Chosen shield" aria-current>
          <LootIcon loot={LOOT[1]!} />
        </ItemSlot>
        <ItemSlot label="Locked boots" disabled>
          <LootIcon loot={LOOT[3]!} />
        </ItemSlot>
      </Panel>
    </Anchor>
  ),
};
