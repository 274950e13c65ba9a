import {
  Button,
  Countdown,
  Image,
  showConfirm,
  Tabs,
  useHotkey,
  useHud,
  useNextReset,
  useTable,
  useWindow,
  useWindowEvents,
  type WindowProps,
} from 'visor-hud';
import { Text, Typewriter, useLocalization } from 'visor-hud/i18n';
import { artUrl } from '../art.ts';
import { offersUntil, type Offer } from '../data/offers.ts';
import { seenMarks } from '../hud.ts';
import { hotkeys } from '../input.ts';
import { askServer } from '../server/pretend-server.ts';
import { buy, refusalOf } from '../state/bag.ts';
import { player, usePlayer } from '../state/player.ts';
import { GoodsSlot } from '../widgets/goods-slot.tsx';
import { Icon } from '../widgets/icon.tsx';
import { Purse } from '../widgets/purse.tsx';
import './shop.css';

export default function Shop({ win }: WindowProps) {
  const { t } = useLocalization();
  const name = usePlayer((state) => state.name);
  const reset = useNextReset();

  // The badge comes back with tomorrow's deal.
  useWindowEvents({ onShow: () => seenMarks.dismiss('shop/deal', 'day') });

  useHotkey(hotkeys, 'shop', win.dismiss);

  const offers = offersUntil(useTable('offers')!, reset);
  const tabs = (['all', 'supplies', 'gear'] as const).map((value) => ({
    value,
    label: t(`shop.${value}`),
    content: (
      <ul className="shop-shelf">
        {offers
          .filter(({ item }) => value === 'all' || value === (item.isGear ? 'gear' : 'supplies'))
          .map((offer) => (
            <Ware key={offer.item.id} {...offer} />
          ))}
      </ul>
    ),
  }));

  return (
    <div className="shop">
      <header>
        <Button onClick={win.dismiss}>{t('common.back')}</Button>
        <h2>{t('shop.title')}</h2>
        <Purse />
      </header>
      <div className="shop-keeper">
        <div className="shop-speech card">
          <Typewriter press="share">
            <Text id="shop.greeting" values={{ name }} />
          </Typewriter>
          <small>
            {t('shop.nextDeal')} <Countdown until={reset} />
          </small>
        </div>
        <div className="shop-fox">
          <img src={artUrl('merchant')} alt="" />
          <Image asset="sign" alt={t('shop.open')} />
        </div>
      </div>
      <Tabs aria-label={t('shop.title')} tabs={tabs} />
    </div>
  );
}

function Ware(offer: Offer) {
  const { item, price, discount } = offer;
  const { id, name, about, heals, isGear } = item;
  const hud = useHud();
  const win = useWindow();
  const { t } = useLocalization();
  const isOwned = usePlayer(({ bag }) => isGear && id in bag);

  function tell(outcome: ReturnType<typeof buy>): void {
    if (outcome === 'bought') hud.toasts.show(t('toast.bought', { item: name }), { kind: 'success' });
    else hud.toasts.show(t(`toast.${outcome}`), { kind: 'error' });
  }

  async function purchase(): Promise<void> {
    const refusal = refusalOf(player.getState(), offer);
    if (refusal) return tell(refusal);

    const isSure = await showConfirm(win, {
      title: t('shop.confirm.title'),
      message: <Text id="shop.confirm.text" values={{ item: name, price }} />,
      confirmLabel: t('shop.buy'),
    });
    if (!isSure) return;

    // Checked again, since another tab may have spent the gold meanwhile.
    tell(await hud.block(askServer(() => buy(offer))));
  }

  return (
    <li className="ware card">
      {discount > 0 && <b className="ware-deal">{t('shop.deal', { discount })}</b>}
      <GoodsSlot goods={id} />
      <h3>{name}</h3>
      <p>{heals > 0 ? t('item.heals', { heals }) : about}</p>
      {isOwned ? (
        <Button disabled>{t('shop.owned')}</Button>
      ) : (
        <Button
          variant="primary"
          aria-label={t('shop.buyFor', { item: name, price })}
          onClick={() => void purchase()}
        >
          <Icon name="coin" /> {price}
        </Button>
      )}
    </li>
  );
}
