import { createTables } from 'visor-hud';
import { l10n } from '../localization.ts';
import { source } from '../generated/bundled.js';
import { schema } from '../generated/index.ts';
import type { Reward } from './items.ts';

declare module '../generated/types.ts' {
  interface Quests {
    readonly reward: Reward;
  }
}

/** The sheets in ./sheets. Save one while the game runs, and it follows. */
export const tables = createTables({
  schema,
  source,
  // A `text` field holds a key, and reads in the player's language.
  translate: l10n.translate,
  extend: {
    quests: {
      reward: ({ gold, items }) => [
        { goods: 'coin', count: gold },
        ...items.map((goods) => ({ goods, count: 1 })),
      ],
    },
  },
});
