function expand(tag: string): Intl.Locale | undefined {
  try {
    // Operating systems and game stores write `zh_CN`.
    return new Intl.Locale(tag.replaceAll('_', '-')).maximize();
  } catch {
    return undefined;
  }
}

export function isLanguageTag(tag: string): boolean {
  return expand(tag) !== undefined && !tag.includes('_');
}

/** The one of `languages` that best serves a reader of `wanted`: `zh-HK` finds `zh-Hant`, `pt-BR` finds `pt`. */
export function matchLanguage(wanted: string, languages: readonly string[]): string | undefined {
  if (languages.includes(wanted)) return wanted;
  const target = expand(wanted);
  if (!target) return undefined;

  function closeness(tag: string): number {
    const { language, script, region } = expand(tag)!;
    if (language !== target?.language) return 0;
    const isGeneral = new Intl.Locale(tag).region === undefined;
    return 1 + (script === target.script ? 4 : 0) + (region === target.region ? 2 : 0) + Number(isGeneral);
  }

  const scores = languages.map(closeness);
  const best = Math.max(...scores);
  return best > 0 ? languages[scores.indexOf(best)] : undefined;
}
