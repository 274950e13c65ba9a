import { ItemSlot, Tooltip, type ItemSlotProps } from 'visor-hud';
import { useLocalization } from 'visor-hud/i18n';
import { ITEMS, type Goods, type ItemId } from '../data/items.ts';
import { Icon } from './icon.tsx';

interface GoodsSlotProps extends Omit<ItemSlotProps<ItemId>, 'label'> {
  /** Without any, the slot is empty. */
  goods: Goods | null;
}

/** Visor's slot with an item's picture, colour and tooltip. Focus passes over one that is only for show. */
export function GoodsSlot({ goods, children, ...slot }: GoodsSlotProps) {
  const { t } = useLocalization();
  const item = goods && goods !== 'coin' ? ITEMS[goods] : undefined;
  const name = goods ? t(`item.${goods}`) : t('bag.free');
  const tip = item && (
    <>
      <b>{name}</b>
      <p>{t(`item.${goods}.about`, { heals: item.heals })}</p>
    </>
  );
  return (
    <Tooltip content={tip} hoverable={false}>
      <ItemSlot
        label={name}
        className={goods ? `rarity-${item?.rarity ?? 'gold'}` : undefined}
        tabIndex={slot.group ? undefined : -1}
        pickUpHint={t('bag.pickUp')}
        placeHint={t('bag.place')}
        {...slot}
      >
        {goods && (
          <>
            <Icon name={goods} />
            {children}
          </>
        )}
      </ItemSlot>
    </Tooltip>
  );
}
