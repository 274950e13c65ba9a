import { createInstance, type i18n } from 'i18next';

type Packs = Record<string, Record<string, string>>;

export const KEYS = Array.from({ length: 1000 }, (_, index) => `quest.${index}.title`);

const pack = (write: (index: number) => string): Record<string, string> =>
  Object.fromEntries(KEYS.map((key, index) => [key, write(index)]));

export const PACKS = {
  en: pack((index) => `Quest ${index} awaits {{name}} today`),
  de: pack((index) => `Auf {{name}} wartet heute Auftrag ${index}`),
};

/** Set up as react-i18next's guide has it, with flat keys. */
export async function createPeer(packs: Packs = PACKS): Promise<i18n> {
  const i18next = createInstance();
  await i18next.init({
    lng: 'en',
    fallbackLng: 'en',
    resources: Object.fromEntries(
      Object.entries(packs).map(([language, translation]) => [language, { translation }]),
    ),
    keySeparator: false,
    interpolation: { escapeValue: false },
  });
  return i18next;
}
