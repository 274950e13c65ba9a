import { createLocalization } from 'visor-hud/i18n';
import type { NodeWork } from '../../../harness/row.ts';
import { PACKS } from '../texts.ts';
import { translateAll } from './work.ts';

export default function setUp(): NodeWork {
  // Node has no `localStorage`, and its system language is the machine's.
  const storage = { getItem: () => null, setItem() {}, removeItem() {} };
  const l10n = createLocalization({ defaultLanguage: 'en', builtIn: PACKS, systemLanguages: [], storage });
  return translateAll(l10n.translate);
}
