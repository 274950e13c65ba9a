import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactElement } from 'react';
import { expect } from 'storybook/test';
import { Anchor, createTables, Panel, TablesProvider, UIStack, useTable } from 'visor-hud';

const tables = createTables({
  // A game imports `schema` and `source` from what `visor tables build` generates.
  schema: { tables: { item: { mode: 'map', indexes: [['id']], bean: 'Item', needs: [] } }, beans: {} },
  source: { read: () => '[{ "id": 1 }, { "id": 2 }]' },
});

function Stock(): ReactElement {
  const items = useTable('item');
  return (
    <Anchor at="center">
      <Panel>{items ? `${items.rows.length} items for sale` : 'Loading'}</Panel>
    </Anchor>
  );
}

export default {
  title: 'Assets/TablesProvider',
  component: TablesProvider,
  parameters: { hud: false },
  args: { local: false },
  render: (args) => (
    <TablesProvider {...args} tables={tables}>
      <UIStack>
        <Stock />
      </UIStack>
    </TablesProvider>
  ),
} satisfies Meta<typeof TablesProvider>;

type Story = StoryObj<typeof TablesProvider>;

export const AroundTheHud: Story = {
  play: async ({ canvas }) => expect(await canvas.findByText('2 items for sale')).toBeVisible(),
};
