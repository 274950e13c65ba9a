import { Button, defineWindow, useTable, WindowPanel } from 'visor-hud';
import { useLocalization } from 'visor-hud/i18n';
import type { Item } from './generated/types.ts';
import { hud, l10n } from './hud.ts';
import { addGold, usePlayer } from './player.ts';

function buy({ name, price }: Item) {
  addGold(-price);
  hud.toasts.show(l10n.t('shop.bought', { name }), { kind: 'success' });
}

function ShopPanel() {
  const { t } = useLocalization();
  const { gold } = usePlayer();
  const items = useTable('item');
  return (
    <WindowPanel title={t('shop')}>
      <div className="goods">
        {items?.rows.map((item) => (
          <Button key={item.id} disabled={item.price > gold} onClick={() => buy(item)}>
            {t('shop.buy', { name: item.name, price: item.price })}
          </Button>
        ))}
      </div>
    </WindowPanel>
  );
}

export const Shop = defineWindow({ id: 'shop', modal: true, component: ShopPanel });
