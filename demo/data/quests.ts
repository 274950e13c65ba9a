import type { Goods, Reward } from './items.ts';

export interface Quest {
  gather: Goods;
  count: number;
  reward: Reward;
}

const QUESTS: readonly Quest[] = [
  {
    gather: 'coin',
    count: 8,
    reward: [
      { goods: 'coin', count: 80 },
      { goods: 'potion', count: 1 },
    ],
  },
  { gather: 'mushroom', count: 4, reward: [{ goods: 'coin', count: 120 }] },
  {
    gather: 'gem',
    count: 3,
    reward: [
      { goods: 'coin', count: 200 },
      { goods: 'elixir', count: 1 },
    ],
  },
];

/** They come round again, so there always is one. */
export const questAfter = (finished: number): Quest => QUESTS[finished % QUESTS.length]!;
