import { createLocalization, type Localization, type Pack } from 'visor-hud/i18n';

export function createHeadless(builtIn: Record<string, Pack>): Localization {
  // Node has no `localStorage`, and its system language is the machine's.
  const storage = { getItem: () => null, setItem() {}, removeItem() {} };
  return createLocalization({ defaultLanguage: 'en', builtIn, systemLanguages: [], storage });
}
