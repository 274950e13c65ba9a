import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactElement } from 'react';
import { expect } from 'storybook/test';
import { Anchor, createTables, Panel, TablesProvider, UIStack, useTable } from 'visor-hud';

const tables = createTables({
  // A game imports `schema` and `source` from what `visor tables build` generates.
  schema: { tables: { item: { mode: 'map', indexes: [['id']], bean: 'Item', needs: [] } }, beans: {} },
  source: { read: () => '[{ "id": 1, "price": 30 }, { "id": 2, "price": 75 }]' },
});

function Item({ id }: { id: number }): ReactElement {
  const items = useTable('item');
  return (
    <Anchor at="center">
      <Panel>{items ? JSON.stringify(items.get(id)) : 'Loading'}</Panel>
    </Anchor>
  );
}

export default {
  title: 'Assets/TablesProvider',
  parameters: { hud: false },
  args: { id: 1 },
  argTypes: {
    id: {
      description: 'The row to show.',
      control: 'inline-radio',
      options: [1, 2],
      table: { category: 'The example' },
    },
  },
  render: (args) => (
    <TablesProvider tables={tables}>
      <UIStack>
        <Item id={args.id} />
      </UIStack>
    </TablesProvider>
  ),
} satisfies Meta<{ id: number }>;

type Story = StoryObj<{ id: number }>;

export const AroundTheHud: Story = {
  play: async ({ canvas }) => expect(await canvas.findByText(/price/)).toBeVisible(),
};
