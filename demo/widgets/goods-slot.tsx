import { ItemSlot, Tooltip, useTable, type ItemSlotProps } from 'visor-hud';
import { useLocalization } from 'visor-hud/i18n';
import type { Item, ItemId } from '../data/items.ts';
import { Icon } from './icon.tsx';

interface GoodsSlotProps extends Omit<ItemSlotProps<ItemId>, 'label'> {
  /** Without any, the slot is empty. */
  goods: ItemId | null;
}

/** Visor's slot with an item's picture, colour and tooltip. Focus passes over one that is only for show. */
export function GoodsSlot({ goods, children, ...slot }: GoodsSlotProps) {
  const { t } = useLocalization();
  const items = useTable('items')!;
  const item = goods ? items.require(goods) : undefined;
  return (
    <Tooltip content={item && <ItemFacts item={item} />} hoverable={false}>
      <ItemSlot
        label={item?.name ?? t('bag.free')}
        className={item && `rarity-${item.rarity}`}
        tabIndex={slot.group ? undefined : -1}
        {...slot}
      >
        {item && (
          <>
            <Icon name={item.id} />
            {children}
          </>
        )}
      </ItemSlot>
    </Tooltip>
  );
}

export function ItemFacts({ item: { name, about, heals } }: { item: Item }) {
  const { t } = useLocalization();
  return (
    <>
      <h3>{name}</h3>
      <p>
        {about} {heals > 0 && t('item.heals', { heals })}
      </p>
    </>
  );
}
