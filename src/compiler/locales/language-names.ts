/** Countries and other short forms that sheets use in place of a language's tag. */
const SHORT_FORMS = new Map(
  Object.entries({
    'zh-Hans': ['cn', 'chs', 'zhs', 'schinese', 'chinesesimplified', '简体', '简中'],
    'zh-Hant': ['tw', 'cht', 'zht', 'tchinese', 'chinesetraditional', '繁体', '繁體', '繁中', '繁体中文'],
    'zh-HK': ['hk'],
    en: ['英文'],
    ja: ['jp', '日文'],
    ko: ['kr', '韩文'],
    vi: ['vn'],
  }).flatMap(([tag, names]) => names.map((name) => [name, tag] as const)),
);

const squeeze = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{M}]/gu, '');

function fromTag(name: string): string | undefined {
  const text = name.replace(/[_ ]/g, '-');
  // Anything longer, such as `en_comment`, would pass for a variant of the language.
  if (!/^[a-z]{2,3}(-(arab|cyrl|deva|hans|hant|latn|mong))?(-([a-z]{2}|\d{3}))?$/i.test(text))
    return undefined;
  const [tag] = Intl.getCanonicalLocales(text);
  const isKnown = [Intl.PluralRules, Intl.NumberFormat].some(
    (api) => api.supportedLocalesOf(tag!).length > 0,
  );
  return isKnown ? tag : undefined;
}

/** Each language under its English, its Chinese and its own name. */
function listNames(): Map<string, string> {
  const letters = Array.from('abcdefghijklmnopqrstuvwxyz');
  const codes = Intl.NumberFormat.supportedLocalesOf(letters.flatMap((a) => letters.map((b) => a + b)));
  const nameIn = (language: string, tag: string): string =>
    squeeze(new Intl.DisplayNames(language, { type: 'language' }).of(tag)!);
  return new Map(
    [...codes, 'zh-Hans', 'zh-Hant'].flatMap((tag) =>
      ['en', 'zh', tag].map((language) => [nameIn(language, tag), tag] as const),
    ),
  );
}

/** Gives the tag that a column or a file is named for: `en`, `zh_CN`, `text_cn`, `French` or `French (fr)`. */
export type LanguageFinder = (name: string) => string | undefined;

export function createLanguageFinder(): LanguageFinder {
  let names: Map<string, string> | undefined;
  return (written) => {
    const name = written.replace(/^(text|value|lang)[-_ @]/i, '');
    const inBrackets = /[([]([\w-]+)[)\]]$/.exec(name)?.[1];
    return (
      SHORT_FORMS.get(squeeze(name)) ??
      fromTag(name) ??
      // In capitals it is a country, as in `English (UK)`.
      (inBrackets && /^[a-z]/.test(inBrackets) ? fromTag(inBrackets) : undefined) ??
      (names ??= listNames()).get(squeeze(name))
    );
  };
}
