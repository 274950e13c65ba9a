import type { Item, ItemId, Reward } from '../data/items.ts';
import type { Offer } from '../data/offers.ts';
import { changeHealth } from './health.ts';
import { player, type Player } from './player.ts';

const BAG_SIZE = 120;

export const owns = (item: ItemId): boolean => item in player.getState().bag;

function add(goods: ItemId, count: number): void {
  player.setState(({ gold, bag }) => {
    if (goods === 'coin') return { gold: gold + count };
    const next = { ...bag, [goods]: (bag[goods] ?? 0) + count };
    if (next[goods] === 0) delete next[goods];
    return { bag: next };
  });
}

export function grant(reward: Reward): void {
  for (const { goods, count } of reward) add(goods, count);
}

/** Returns whether the player had the gold. */
export function buy({ item, price }: Offer): boolean {
  if (player.getState().gold < price) return false;
  add('coin', -price);
  add(item.id, 1);
  return true;
}

export function sell({ id, worth }: Item): void {
  if (!owns(id)) return;
  add(id, -1);
  add('coin', worth);
}

export function consume({ id, heals }: Item): void {
  if (!owns(id)) return;
  add(id, -1);
  changeHealth(heals);
}

/** What lies in each place of the bag. An item that the player has not moved takes the first free one. */
export function arrange(bag: Player['bag'], layout: Player['layout']): (ItemId | null)[] {
  const unplaced = Object.keys(bag).filter((item) => !layout.includes(item));
  return Array.from({ length: BAG_SIZE }, (_, place) => {
    const item = layout[place];
    return item && item in bag ? item : (unplaced.shift() ?? null);
  });
}

/** Whatever lay there takes the item's old place. */
export function moveItem(item: ItemId, place: number): void {
  const layout = arrange(player.getState().bag, player.getState().layout);
  layout[layout.indexOf(item)] = layout[place] ?? null;
  layout[place] = item;
  player.setState({ layout });
}
