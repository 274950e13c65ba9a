import type { ItemId } from './items.ts';

export interface Offer {
  item: ItemId;
  price: number;
  isDeal?: boolean;
}

const DAY_MS = 86_400_000;
const DEALS: readonly ItemId[] = ['boots', 'charm', 'shield'];
export const DEAL_DISCOUNT = 0.25;

const OFFERS: readonly Offer[] = [
  { item: 'apple', price: 20 },
  { item: 'potion', price: 50 },
  { item: 'elixir', price: 110 },
  { item: 'boots', price: 280 },
  { item: 'charm', price: 360 },
  { item: 'shield', price: 480 },
];

/** The shelf on the game day that ends at `reset`. Each day another piece of gear is cheaper. */
export function offersUntil(reset: number): Offer[] {
  const deal = DEALS[Math.floor(reset / DAY_MS) % DEALS.length];
  return OFFERS.map(({ item, price }) =>
    item === deal ? { item, price: price * (1 - DEAL_DISCOUNT), isDeal: true } : { item, price },
  );
}
