import { createHud, createTables } from 'visor-hud';
import { source } from './generated/bundled.js';
import { schema } from './generated/index.ts';
import { createBundledLocalization } from './generated/localization.js';

export const hud = createHud();

/** The texts of locales/texts.csv. */
export const l10n = createBundledLocalization();

/** The sheets in tables/. A `text` field holds a key, and reads in the player's language. */
export const tables = createTables({ schema, source, translate: l10n.translate });

export const loadData = () => Promise.all([l10n.loadPacks(), tables.load('item')]);
