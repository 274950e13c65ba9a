import type { TableNamed } from 'visor-hud';
import type { Item } from './items.ts';

export interface Offer {
  item: Item;
  price: number;
  /** The share that has been taken off the price. */
  discount: number;
}

const DAY_MS = 86_400_000;

/** The shelf on the game day that ends at `reset`. The rows with a discount take turns as the day's deal. */
export function offersUntil({ rows }: TableNamed<'offers'>, reset: number): Offer[] {
  const deals = rows.filter(({ discount }) => discount > 0);
  const deal = deals[Math.floor(reset / DAY_MS) % deals.length];
  return rows.map((row) => {
    const discount = row === deal ? row.discount : 0;
    return { item: row.item_ref, price: Math.round(row.price * (1 - discount)), discount };
  });
}
