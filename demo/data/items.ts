import { useTable } from 'visor-hud';
import type { Items } from '../generated/types.ts';

export type Item = Items;
export type ItemId = Item['id'];

/** Gold is the item `coin`. */
export type Reward = readonly { goods: ItemId; count: number }[];

/** Follows the language and the sheet. All tables are loaded before the HUD renders. */
export const useItem = (id: ItemId): Item => useTable('items')!.require(id);
