import { createLocalization, pseudoLocalize, type Localization } from 'visor-hud/i18n';
import { createMemoryStorage } from 'visor-hud/testing';

export const LANGUAGE_NAMES = {
  en: 'English',
  'zh-Hans': '简体中文',
  'zh-Hant': '繁體中文',
  ar: 'العربية',
  'en-XA': 'Pseudo-language',
};

const en = {
  found_one: '[bdi]{{name}}[/bdi] found a coin',
  found_other: '[bdi]{{name}}[/bdi] found {{count, number}} coins',
  purse: 'You have {{count, compact}} gold',
  offer: 'A [b][color=var(--hud-accent)]rare[/color][/b] charm for [icon=coin] {{count, number}}',
  sale: 'Sold for {{price, currency}}, {{ago, relativetime}}',
  'name.hint': 'Name your hero',
  'Start a new game': 'Start a new game',
};

// The translations are model-made. Arabic has no `name.hint` or `sale`, to show a fallback.
export const PACKS = {
  en,
  'zh-Hans': {
    found_other: '{{name}}找到了 {{count, number}} 枚金币',
    purse: '你有 {{count, compact}} 金币',
    offer: '[b][color=var(--hud-accent)]稀有[/color][/b]护符，售价 [icon=coin] {{count, number}}',
    sale: '{{ago, relativetime}}以 {{price, currency}} 售出',
    'name.hint': '为英雄起名',
    'Start a new game': '开始新游戏',
  },
  'zh-Hant': {
    found_other: '{{name}}找到了 {{count, number}} 枚金幣',
    purse: '你有 {{count, compact}} 金幣',
    offer: '[b][color=var(--hud-accent)]稀有[/color][/b]護符，售價 [icon=coin] {{count, number}}',
    sale: '{{ago, relativetime}}以 {{price, currency}} 售出',
    'name.hint': '為英雄命名',
    'Start a new game': '開始新遊戲',
  },
  ar: {
    found_zero: 'لم يجد [bdi]{{name}}[/bdi] أي عملة',
    found_one: 'وجد [bdi]{{name}}[/bdi] عملة واحدة',
    found_two: 'وجد [bdi]{{name}}[/bdi] عملتين',
    found_few: 'وجد [bdi]{{name}}[/bdi] {{count, number}} عملات',
    found_many: 'وجد [bdi]{{name}}[/bdi] {{count, number}} عملة',
    found_other: 'وجد [bdi]{{name}}[/bdi] {{count, number}} عملة',
    purse: 'لديك {{count, compact}} من الذهب',
    offer: 'تميمة [b][color=var(--hud-accent)]نادرة[/color][/b] مقابل [icon=coin] {{count, number}}',
    'Start a new game': 'ابدأ لعبة جديدة',
  },
  'en-XA': pseudoLocalize(en),
};

export function createStoryLocalization(language: string): Localization {
  return createLocalization({
    defaultLanguage: 'en',
    builtIn: PACKS,
    systemLanguages: [language],
    storage: createMemoryStorage(),
    onMissing() {},
  });
}
