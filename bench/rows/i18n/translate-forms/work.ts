import type { NodeWork } from '../../../harness/row.ts';

export const CALLS = 40_000;

export const PACKS = {
  en: {
    coins_one: 'A coin',
    coins_other: '{{count}} coins',
    rank_ordinal_one: '{{count}}st',
    rank_ordinal_two: '{{count}}nd',
    rank_ordinal_few: '{{count}}rd',
    rank_ordinal_other: '{{count}}th',
    ruler: 'King {{name}}',
    ruler_f: 'Queen {{name}}',
    gold: '{{amount, number}} gold',
  },
};

export function translateAll(t: (key: string, values: Record<string, unknown>) => string): NodeWork {
  let texts: string[] = [];
  return {
    run() {
      texts = [];
      for (let call = 0; call < CALLS; call += 4) {
        const count = (call * 7919) % 4999;
        const line = [
          t('coins', { count }),
          t('rank', { count, ordinal: true }),
          t('ruler', { name: 'Ada', context: count % 2 ? 'f' : 'm' }),
          t('gold', { amount: count * 13 }),
        ];
        texts.push(line.join());
      }
    },
    result: () => texts,
  };
}
