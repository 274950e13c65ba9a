import { describe, expect, it } from 'vitest';
import { setUp } from './support.ts';

const translator = (en) => setUp({ builtIn: { en } }).l10n.t;

describe('texts', () => {
  it('takes dots and colons in a key as they are', () => {
    const t = translator({ 'menu.play': 'Play', menu: 'Menu', 'Warning: low health.': 'Ouch' });
    expect([t('menu.play'), t('menu'), t('Warning: low health.')]).toEqual(['Play', 'Menu', 'Ouch']);
  });

  it('fills named and positional placeholders', () => {
    const t = translator({ named: '{{name}} has {{gold, number}}', positional: '{1}{0} and {{0}}' });
    expect(t('named', { name: 'Ada', gold: 12500 })).toBe('Ada has 12,500');
    expect(t('positional', ['a', 'b'])).toBe('ba and a');
  });

  it('picks plural forms and variants', () => {
    const t = translator({ coin_one: 'a coin', coin_other: '{{count}} coins', ruler_f: 'Queen' });
    expect([t('coin', { count: 1 }), t('coin', { count: 3 })]).toEqual(['a coin', '3 coins']);
    expect(t('ruler', { context: 'f' })).toBe('Queen');
  });

  it.each(["<b>Sir & 'Co'</b> <3", '$t(secret)', '{{item}}', '{0}', '$& $1', '$t(secret, {"a": "'])(
    'keeps the name %s as text',
    (name) => {
      const en = { found: '{{name}} found $t(sword) {{item}}', sword: 'a sword', secret: 'leak' };
      const { l10n } = setUp({ builtIn: { en } });
      expect(l10n.t('found', { name, item: '+1' })).toBe(`${name} found a sword +1`);
      expect(l10n.i18next.t('found', { name, item: '+1' })).toBe(`${name} found a sword +1`);
    },
  );

  it('does not take a value for an option of i18next', () => {
    const t = translator({ where: '{{lng}} {{ns}}' });
    expect(t('where', { lng: 'cimode', ns: 'north' })).toBe('cimode north');
  });

  it('falls back to the default language, then to the key', () => {
    const builtIn = { en: { missing: 'English', empty: 'Filled' }, fr: { empty: '' } };
    const { t } = setUp({ builtIn, systemLanguages: ['fr'] }).l10n;
    expect(['missing', 'empty', 'nowhere', 'constructor'].map((key) => t(key))).toEqual([
      'English',
      'Filled',
      'nowhere',
      'constructor',
    ]);
  });
});
