export type ItemId = 'mushroom' | 'apple' | 'potion' | 'elixir' | 'gem' | 'boots' | 'shield' | 'charm';

export interface Item {
  rarity: 'common' | 'rare' | 'epic';
  /** The gold that selling one brings. */
  worth: number;
  /** The health that using one gives back. */
  heals?: number;
  /** Gear works from the bag, and one of each is enough. */
  isGear?: boolean;
}

export const ITEMS: Record<ItemId, Item> = {
  mushroom: { rarity: 'common', worth: 4, heals: 10 },
  apple: { rarity: 'common', worth: 8, heals: 20 },
  potion: { rarity: 'rare', worth: 20, heals: 50 },
  elixir: { rarity: 'epic', worth: 45, heals: 100 },
  gem: { rarity: 'rare', worth: 60 },
  boots: { rarity: 'rare', worth: 100, isGear: true },
  charm: { rarity: 'rare', worth: 120, isGear: true },
  shield: { rarity: 'epic', worth: 180, isGear: true },
};

/** Anything that a player can be given. */
export type Goods = ItemId | 'coin';

export type Reward = readonly { goods: Goods; count: number }[];
