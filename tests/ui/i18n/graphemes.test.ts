import fc from 'fast-check';
import { expect, it } from 'vitest';
import { splitGraphemes } from '../../../src/ui/i18n/typewriter/graphemes.ts';

const segmenter = new Intl.Segmenter();
const SAMPLES = [
  'Cafe\u0301 ',
  '\r\n',
  '👨‍👩‍👧‍👦',
  '👩🏽‍🚀',
  '🇯🇵🇧🇷',
  '🏴󠁧󠁢󠁳󠁣󠁴󠁿',
  '1️⃣',
  '❤️‍🔥',
  '𠮷野家',
  '한국어',
  '한국어'.normalize('NFD'),
  'ｶﾞｷﾞ',
  'مَرْحَبًا',
  'می\u200Cخواهم',
  'שָׁלוֹם',
  'น้ำแข็ง',
  'नमस्ते क्षत्रिय स्त्री',
  'বাংলা বন্ধু',
  'தமிழ்',
  'Tiếng Việt'.normalize('NFD'),
];

it('splits as Intl.Segmenter does', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...SAMPLES), { size: 'medium' }), (samples) => {
      const text = samples.join('');
      expect(splitGraphemes(text)).toEqual(Array.from(segmenter.segment(text), ({ segment }) => segment));
    }),
    { seed: 19, numRuns: 50 },
  );
});

it('loses nothing of any string', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => {
      expect(splitGraphemes(text).join('')).toBe(text);
    }),
    { seed: 19 },
  );
});
