import type { Reward } from './items.ts';

export interface Mail {
  id: 'welcome' | 'slimes' | 'harvest';
  reward: Reward;
}

export const MAILS: readonly Mail[] = [
  {
    id: 'welcome',
    reward: [
      { goods: 'coin', count: 200 },
      { goods: 'potion', count: 2 },
    ],
  },
  { id: 'slimes', reward: [{ goods: 'elixir', count: 1 }] },
  {
    id: 'harvest',
    reward: [
      { goods: 'apple', count: 3 },
      { goods: 'gem', count: 1 },
    ],
  },
];
