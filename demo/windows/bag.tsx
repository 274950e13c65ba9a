import { useMemo, useState, type MouseEvent } from 'react';
import { Button, createSlotGroup, RedDot, useHud, useWindowEvents, Viewport, VirtualGrid } from 'visor-hud';
import { Text, useLocalization } from 'visor-hud/i18n';
import { useStore } from 'zustand';
import { useItem, type ItemId } from '../data/items.ts';
import { flyGold } from '../effects.ts';
import { seenMarks } from '../hud.ts';
import { arrange, consume, moveItem, sell } from '../state/bag.ts';
import { health, MAX_HEALTH } from '../state/health.ts';
import { usePlayer } from '../state/player.ts';
import { previewHole } from '../state/world.ts';
import { GoodsSlot, ItemFacts } from '../widgets/goods-slot.tsx';
import { Icon } from '../widgets/icon.tsx';
import { MenuPanel } from '../widgets/menu-panel.tsx';
import './bag.css';

const bagSlots = createSlotGroup<ItemId>();

export default function Bag() {
  const { t } = useLocalization();
  const bag = usePlayer((state) => state.bag);
  const layout = usePlayer((state) => state.layout);
  const places = useMemo(() => arrange(bag, layout), [bag, layout]);
  const [chosen, setChosen] = useState<ItemId>();
  const shown = chosen && chosen in bag ? chosen : places.find(Boolean);

  // An item's dot stays out until the player gets more of it.
  useWindowEvents({ onClose: () => seenMarks.dismiss('bag') });

  function choose(item: ItemId): void {
    setChosen(item);
    seenMarks.dismiss(`bag/${item}`);
  }

  return (
    <MenuPanel action="bag">
      <div className="bag-preview">
        <Viewport onRectChange={(rect) => previewHole.setState({ rect })} />
      </div>
      <VirtualGrid className="bag-grid" aria-label={t('action.bag')} items={places} itemWidth={72} gap={6}>
        {(item, place) => (
          <GoodsSlot
            goods={item}
            count={item ? bag[item] : undefined}
            group={bagSlots}
            item={item ?? undefined}
            aria-current={item === shown || undefined}
            onClick={() => item && choose(item)}
            onDrop={(dropped) => moveItem(dropped, place)}
          >
            {item && <RedDot path={`bag/${item}`} text={t('common.new')} />}
          </GoodsSlot>
        )}
      </VirtualGrid>
      <div className="bag-details card">{shown ? <Details id={shown} /> : <p>{t('bag.empty')}</p>}</div>
    </MenuPanel>
  );
}

function Details({ id }: { id: ItemId }) {
  const { toasts } = useHud();
  const { t } = useLocalization();
  const isHurt = useStore(health, (left) => left < MAX_HEALTH);
  const item = useItem(id);
  const { heals, worth } = item;

  function use(): void {
    if (isHurt) consume(item);
    toasts.show(t(isHurt ? 'toast.healed' : 'toast.fullHealth'), { kind: isHurt ? 'success' : 'info' });
  }

  function sellOne({ currentTarget }: MouseEvent): void {
    sell(item);
    flyGold([{ goods: 'coin', count: worth }], currentTarget);
  }

  return (
    <>
      <Icon name={id} />
      <ItemFacts item={item} />
      <div className="bag-actions">
        <Button onClick={sellOne}>
          <Text id="bag.sell" /> <Icon name="coin" /> {worth}
        </Button>
        {heals > 0 && (
          <Button variant="primary" onClick={use}>
            {t('bag.use')}
          </Button>
        )}
      </div>
    </>
  );
}
