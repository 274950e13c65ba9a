import type { Reward } from './items.ts';

/** One for each day that the player comes, and then round again. */
export const DAILY_GIFTS: Reward = [
  { goods: 'coin', count: 100 },
  { goods: 'apple', count: 3 },
  { goods: 'potion', count: 2 },
  { goods: 'coin', count: 250 },
  { goods: 'gem', count: 2 },
  { goods: 'elixir', count: 2 },
  { goods: 'coin', count: 1000 },
];
