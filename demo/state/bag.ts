import type { Item, ItemId, Reward } from '../data/items.ts';
import type { Offer } from '../data/offers.ts';
import { changeHealth, health, MAX_HEALTH } from './health.ts';
import { arrange } from './layout.ts';
import { player, type Player } from './player.ts';

type Belongings = Pick<Player, 'gold' | 'bag' | 'layout'>;

export const owns = (item: ItemId): boolean => item in player.getState().bag;

/** The belongings with these goods added. A negative count takes some away. */
export function withGoods({ gold, bag, layout }: Belongings, changes: Reward): Belongings {
  for (const { goods, count } of changes) {
    if (goods === 'coin') {
      gold += count;
    } else {
      bag = { ...bag, [goods]: (bag[goods] ?? 0) + count };
      if (bag[goods] === 0) delete bag[goods];
      layout = arrange(bag, layout);
    }
  }
  return { gold, bag, layout };
}

export function grant(reward: Reward): void {
  player.update((state) => withGoods(state, reward));
}

/** Why the player cannot buy this, if there is a reason. */
export function refusalOf(
  { gold, bag }: Belongings,
  { item, price }: Offer,
): 'owned' | 'tooPoor' | undefined {
  if (item.isGear && item.id in bag) return 'owned';
  return gold < price ? 'tooPoor' : undefined;
}

const trade = (state: Belongings, item: ItemId, count: number, gold: number): Belongings =>
  withGoods(state, [
    { goods: item, count },
    { goods: 'coin', count: gold },
  ]);

export function buy(offer: Offer): 'bought' | 'owned' | 'tooPoor' {
  let refusal: ReturnType<typeof refusalOf>;
  player.update((state) => {
    refusal = refusalOf(state, offer);
    return refusal ? undefined : trade(state, offer.item.id, 1, -offer.price);
  });
  return refusal ?? 'bought';
}

/** Returns whether the player had that many. */
const giveUp = (item: ItemId, count: number, gold: number): boolean =>
  player.update((state) => ((state.bag[item] ?? 0) >= count ? trade(state, item, -count, gold) : undefined));

export const sell = ({ id, worth }: Item, count = 1): boolean => giveUp(id, count, worth * count);

export function consume({ id, heals }: Item): 'healed' | 'fullHealth' | 'noneLeft' {
  if (health.getState() === MAX_HEALTH) return 'fullHealth';
  if (!giveUp(id, 1, 0)) return 'noneLeft';
  changeHealth(heals);
  return 'healed';
}

/** Whatever lay there takes the item's old place. */
export function moveItem(item: ItemId, place: number): void {
  player.update(({ layout }) => {
    const from = layout.indexOf(item);
    if (from < 0) return undefined;
    const moved = [...layout];
    [moved[from], moved[place]] = [layout[place] ?? null, item];
    return { layout: moved };
  });
}
