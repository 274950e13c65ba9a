import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactElement, type ReactNode } from 'react';
import { expect } from 'storybook/test';
import { Anchor, Button, ItemSlot, Panel, Tooltip, VirtualGrid, VirtualList } from 'visor-hud';
import { LOOT, LootDetails, LootIcon } from './support/loot.tsx';

const ITEMS = Array.from({ length: 100_000 }, (_, index) => LOOT[(index * 7 + (index >> 3)) % LOOT.length]!);
const SIZE = { width: 420, height: 400 };

function Frame({ dir, children }: { dir?: string; children: ReactNode }): ReactElement {
  return (
    <Anchor at="center">
      <Panel dir={dir}>{children}</Panel>
    </Anchor>
  );
}

const grid = (
  <VirtualGrid aria-label="Vault" items={ITEMS} itemWidth={64} gap={4} style={SIZE}>
    {(loot) => (
      <Tooltip content={<LootDetails loot={loot} />} hoverable={false}>
        <ItemSlot label={loot.name} count={loot.count}>
          <LootIcon loot={loot} />
        </ItemSlot>
      </Tooltip>
    )}
  </VirtualGrid>
);

export default { title: 'Widgets/Virtual list' } satisfies Meta;

export const HundredThousandRows: StoryObj = {
  render: () => (
    <Frame>
      <VirtualList aria-label="Auction" items={ITEMS} itemHeight={48} gap={8} style={SIZE}>
        {(loot, index) => (
          <div style={{ display: 'flex', alignItems: 'center', gap: 12, padding: '2px 8px 2px 0' }}>
            <LootIcon loot={loot} />
            <div style={{ flex: 1 }}>
              <LootDetails loot={loot} />
            </div>
            <Button aria-label={`Bid on lot ${index + 1}`}>Bid</Button>
          </div>
        )}
      </VirtualList>
    </Frame>
  ),
  async play({ canvas }) {
    await expect((await canvas.findAllByRole('listitem')).length).toBeLessThan(20);
  },
};

export const TextOfUnevenLength: StoryObj = {
  render: () => (
    <Frame>
      <VirtualList aria-label="Log" items={ITEMS} itemHeight={44} gap={8} style={SIZE}>
        {(loot, index) => `${index + 1}. Found: ${loot.name}. ${`${loot.about} `.repeat(index % 4)}`}
      </VirtualList>
    </Frame>
  ),
};

function ChatLog(): ReactElement {
  const [lines, setLines] = useState(ITEMS);
  return (
    <Frame>
      <VirtualList
        aria-label="Chat"
        items={lines}
        followEnd
        gap={4}
        style={{ ...SIZE, height: 260, marginBottom: 12 }}
      >
        {(loot, index) => (
          <>
            <b style={{ color: 'var(--hud-accent)' }}>Ada:</b> Lot {index + 1} is <i>{loot.name}</i>.{' '}
            {`${loot.about} `.repeat(index % 3)}
          </>
        )}
      </VirtualList>
      <Button onClick={() => setLines([...lines, LOOT[lines.length % LOOT.length]!])}>Send</Button>
    </Frame>
  );
}

export const Chat: StoryObj = {
  render: () => <ChatLog />,
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Send' }));
    await expect(await canvas.findByText(/Lot 100001/)).toBeVisible();
  },
};

export const Carousel: StoryObj = {
  render: () => (
    <Frame>
      <VirtualList
        aria-label="Offers"
        items={ITEMS}
        orientation="horizontal"
        snap="center"
        gap={12}
        style={{ ...SIZE, height: 150 }}
      >
        {(loot) => (
          <Button style={{ width: 150, flexDirection: 'column' }}>
            <LootIcon loot={loot} />
            {loot.name}
          </Button>
        )}
      </VirtualList>
    </Frame>
  ),
};

export const Grid: StoryObj = { render: () => <Frame>{grid}</Frame> };

export const RightToLeft: StoryObj = { render: () => <Frame dir="rtl">{grid}</Frame> };

export const Empty: StoryObj = {
  render: () => (
    <Frame>
      <VirtualList aria-label="Mail" items={[]} empty="No mail today." style={{ width: 240, height: 80 }}>
        {String}
      </VirtualList>
    </Frame>
  ),
};
