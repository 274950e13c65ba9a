import { createInstance, type i18n, type PostProcessorModule } from 'i18next';

export const NAMESPACE = 'translation';

// i18next looks for `$t(` after it has filled the values in. So that a player's name never counts, it
// wears a Unicode noncharacter until the text is done.
const NESTING = '$t(';
const MASKED_NESTING = '\uFDD0t(';

const unmask: PostProcessorModule = {
  type: 'postProcessor',
  name: 'visor-unmask',
  process: (text) => text.replaceAll(MASKED_NESTING, NESTING),
};

/** An instance that is ready at once and set up for game text. It loads nothing by itself. */
export function createI18next(language: string, defaultLanguage: string): i18n {
  const i18next = createInstance().use(unmask);
  void i18next.init({
    lng: language,
    fallbackLng: defaultLanguage,
    load: 'currentOnly',
    resources: {},
    initAsync: false,
    // Keys are flat, and may be whole sentences.
    keySeparator: false,
    nsSeparator: false,
    returnEmptyString: false,
    // React escapes what it renders, so values get no HTML escaping here.
    interpolation: { escape: (value) => value.replaceAll(NESTING, MASKED_NESTING) },
    postProcess: unmask.name,
  });
  return i18next;
}
