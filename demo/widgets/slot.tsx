import { useLocalization } from 'visor-hud/i18n';
import { ITEMS, type Goods } from '../data/items.ts';
import { Icon } from './icon.tsx';
import './slot.css';

export function Slot({ goods, count = 1 }: { goods: Goods; count?: number }) {
  const { t } = useLocalization();
  const rarity = goods === 'coin' ? 'gold' : ITEMS[goods].rarity;
  const label = t('item.stack', { item: t(`item.${goods}`), count });
  return (
    <span className="slot" data-rarity={rarity} role="img" aria-label={label}>
      <Icon name={goods} />
      {count > 1 && <b>{count}</b>}
    </span>
  );
}
