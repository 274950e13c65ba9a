import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { setUp } from './support.ts';

const joined = (pieces: string[], maxLength: number) =>
  fc.array(fc.constantFrom(...pieces), { maxLength }).map((parts) => parts.join(''));

const PLAIN = ['{{a}}', '{{b}}', '{0}', 'x', ' ', '万', '😀', '$&', '&', '.', ':', '[', '\n'];
const TRICKY = [
  '{{ a }}',
  '{{- b}}',
  '{{a, number}}',
  '{{toString}}',
  '{',
  '}',
  '}}',
  '$t(word)',
  '$',
  '(',
  "'",
];
const text = fc.oneof(joined(PLAIN, 6), joined([...PLAIN, ...TRICKY], 6));
const value = fc.oneof(
  { weight: 4, arbitrary: joined([...PLAIN, '$t(word)', '<b>', '</b>', '[b]', '[/b]', '"', '\\'], 3) },
  fc.double(),
  fc.constantFrom(null, undefined, true, 7n, [1, 2]),
);
const key = fc.constantFrom('k', 'a.b', 'ns:k', 'Hi {{a}}', 'constructor', '');
const pack = fc.dictionary(key, text);

it('gives what i18next gives, for any text and values', () => {
  const calls = fc.array(fc.tuple(key, fc.record({ a: value, b: value, 0: value })), { minLength: 8 });
  const property = fc.property(pack, pack, calls, (en, fr, all) => {
    const { l10n } = setUp({ builtIn: { en: { ...en, word: 'W' }, fr }, systemLanguages: ['fr'] });
    for (const [name, values] of all) {
      // Visor leaves an unfilled `{0}` as written, where i18next has `{{0}}`.
      const alike = (shown) => (values[0] === undefined ? shown.replace(/\{+0\}+/g, '{0}') : shown);
      expect(alike(l10n.t(name, values))).toBe(alike(l10n.i18next.t(name, { replace: { ...values } })));
    }
  });
  fc.assert(property, { seed: 8, numRuns: 400 });
});

it('asks i18next only for what is more than plain placeholders', () => {
  const { l10n } = setUp({ builtIn: { en: { plain: '{{a}} {0} [E]', format: '{{a, number}}' } } });
  const clone = vi.spyOn(l10n.i18next, 'cloneInstance');
  expect(l10n.t('plain', { a: 1, 0: 'x' })).toBe('1 x [E]');
  expect(clone).not.toHaveBeenCalled();
  l10n.t('format', { a: 1 });
  expect(clone).toHaveBeenCalledOnce();
});

it('never lets a value change the tags of a text', () => {
  const name = joined(
    ['[', ']', '<', '>', '/', 'b', 'br', 'icon=x', '$t(bold)', '{{b}}', '\uFDE0b=\uFDE1', '\uFDE2'],
    5,
  );
  const en = {
    chat: '[{{a}}]<{{- b}}> [b]{{a}}[/b] [/{{b}}] $t(inner)',
    inner: '[{{a}}{{b}}]',
    bold: '[b]x[/b]',
  };
  const { l10n } = setUp({ builtIn: { en } });
  const property = fc.property(name, name, (a, b) => {
    const [shownA, shownB] = [a, b].map((typed) => typed.replace(/[\uFDE0-\uFDE2]/g, '\uFFFD'));
    expect(l10n.rich('chat', { a, b })).toEqual([
      `[${shownA}]<${shownB}> `,
      { name: 'b', argument: '', children: shownA ? [shownA] : [] },
      ` [/${shownB}] [${shownA}${shownB}]`,
    ]);
  });
  fc.assert(property, { seed: 8, numRuns: 500 });
});
