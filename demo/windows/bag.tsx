import { createSlotGroup, Popover, RedDot, useWindowEvents, Viewport, VirtualGrid } from 'visor-hud';
import { useLocalization } from 'visor-hud/i18n';
import type { ItemId } from '../data/items.ts';
import { seenMarks } from '../hud.ts';
import { moveItem } from '../state/bag.ts';
import { usePlayer } from '../state/player.ts';
import { previewHole } from '../state/world.ts';
import { GoodsSlot } from '../widgets/goods-slot.tsx';
import { MenuPanel } from '../widgets/menu-panel.tsx';
import { ItemCard } from './item-card.tsx';
import './bag.css';

const bagSlots = createSlotGroup<ItemId>();

export default function Bag() {
  const { t } = useLocalization();
  const layout = usePlayer((state) => state.layout);

  // An item's dot stays out until the player gets more of it.
  useWindowEvents({ onClose: () => seenMarks.dismiss('bag') });

  return (
    <MenuPanel action="bag">
      <div className="bag-preview">
        <Viewport onRectChange={(rect) => previewHole.setState({ rect })} />
      </div>
      <VirtualGrid className="bag-grid" aria-label={t('action.bag')} items={layout} itemWidth={72} gap={6}>
        {(item, place) => <BagSlot item={item} place={place} />}
      </VirtualGrid>
    </MenuPanel>
  );
}

/** A place in the bag. A press opens the card of its item. */
function BagSlot({ item, place }: { item: ItemId | null; place: number }) {
  const { t } = useLocalization();
  const count = usePlayer(({ bag }) => (item ? bag[item] : undefined));

  return (
    <Popover className="item-card" content={item && <ItemCard id={item} />} side="end">
      <GoodsSlot
        goods={item}
        count={count}
        group={bagSlots}
        item={item ?? undefined}
        onClick={() => item && seenMarks.dismiss(`bag/${item}`)}
        onDrop={(dropped) => moveItem(dropped, place)}
      >
        {item && <RedDot path={`bag/${item}`} text={t('common.new')} />}
      </GoodsSlot>
    </Popover>
  );
}
