import { useState, type MouseEvent } from 'react';
import { Button, Stepper, useHud } from 'visor-hud';
import { Text, useLocalization } from 'visor-hud/i18n';
import { useItem, type ItemId } from '../data/items.ts';
import { flyGold } from '../effects.ts';
import { consume, sell } from '../state/bag.ts';
import { usePlayer } from '../state/player.ts';
import { ItemFacts } from '../widgets/goods-slot.tsx';
import { Icon } from '../widgets/icon.tsx';

/** What an item in the bag is, with the buttons that sell and use it. */
export function ItemCard({ id }: { id: ItemId }) {
  const { toasts } = useHud();
  const { t } = useLocalization();
  const item = useItem(id);
  const owned = usePlayer(({ bag }) => bag[id] ?? 0);
  const [wanted, setWanted] = useState(1);
  const count = Math.min(wanted, owned);
  const gold = item.worth * count;

  function use(): void {
    const outcome = consume(item);
    toasts.show(t(`toast.${outcome}`), { kind: outcome === 'healed' ? 'success' : 'info' });
  }

  function sellSome({ currentTarget }: MouseEvent): void {
    if (sell(item, count)) flyGold([{ goods: 'coin', count: gold }], currentTarget);
  }

  return (
    <>
      <ItemFacts item={item} />
      {owned > 1 && (
        <Stepper
          aria-label={t('bag.sellCount')}
          min={1}
          max={owned}
          value={count}
          onValueChange={setWanted}
        />
      )}
      <div className="item-actions">
        <Button onClick={sellSome}>
          <Text id="bag.sell" /> <Icon name="coin" /> {gold}
        </Button>
        {item.heals > 0 && (
          <Button variant="primary" data-autofocus onClick={use}>
            {t('bag.use')}
          </Button>
        )}
      </div>
    </>
  );
}
