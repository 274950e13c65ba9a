import { useState } from 'react';
import { RedDot, useHud, useWindowEvents } from 'visor-hud';
import { Text, useLocalization } from 'visor-hud/i18n';
import { useStore } from 'zustand';
import { ITEMS, type ItemId } from '../data/items.ts';
import { seenMarks } from '../hud.ts';
import { consume, sell } from '../state/bag.ts';
import { health, MAX_HEALTH } from '../state/health.ts';
import { usePlayer } from '../state/player.ts';
import { Button } from '../widgets/button.tsx';
import { Icon } from '../widgets/icon.tsx';
import { Panel } from '../widgets/panel.tsx';
import { Slot } from '../widgets/slot.tsx';
import './bag.css';

const SLOTS = 12;

export default function Bag() {
  const { t } = useLocalization();
  const bag = usePlayer((state) => state.bag);
  const items = Object.keys(bag) as ItemId[];
  const [chosen, setChosen] = useState<ItemId>();
  const shown = chosen && chosen in bag ? chosen : items[0];

  // An item's dot stays out until the player gets more of it.
  useWindowEvents({ onClose: () => seenMarks.dismiss('bag') });

  function choose(item: ItemId): void {
    setChosen(item);
    seenMarks.dismiss(`bag/${item}`);
  }

  return (
    <Panel title="menu.bag" className="bag">
      <div className="bag-grid">
        {items.map((item) => (
          <button key={item} aria-pressed={item === shown} onClick={() => choose(item)}>
            <RedDot path={`bag/${item}`} text={t('common.new')}>
              <Slot goods={item} count={bag[item]} />
            </RedDot>
          </button>
        ))}
        {Array.from({ length: SLOTS - items.length }, (_, index) => (
          <span key={index} className="bag-gap" />
        ))}
      </div>
      <div className="bag-details card">{shown ? <Details item={shown} /> : <p>{t('bag.empty')}</p>}</div>
    </Panel>
  );
}

function Details({ item }: { item: ItemId }) {
  const { toasts } = useHud();
  const { t } = useLocalization();
  const isHurt = useStore(health, (left) => left < MAX_HEALTH);
  const { heals, worth } = ITEMS[item];

  function use(): void {
    if (isHurt) consume(item);
    toasts.show(t(isHurt ? 'toast.healed' : 'toast.fullHealth'), { kind: isHurt ? 'success' : 'info' });
  }

  return (
    <>
      <Slot goods={item} />
      <h3>{t(`item.${item}`)}</h3>
      <p>{t(`item.${item}.about`, { heals })}</p>
      <div className="bag-actions">
        <Button tone="plain" onClick={() => sell(item)}>
          <Text id="bag.sell" /> <Icon name="coin" /> {worth}
        </Button>
        {heals && <Button onClick={use}>{t('bag.use')}</Button>}
      </div>
    </>
  );
}
