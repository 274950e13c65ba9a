import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readBlock, writeBlock } from '../../../tools/editor/page/grid/clipboard.ts';
import { seriesOf } from '../../../tools/editor/page/grid/series.ts';

describe('the clipboard', () => {
  it.each([
    [
      'a\tb\r\n\td\r\n',
      [
        ['a', 'b'],
        ['', 'd'],
      ],
    ],
    ['"two\r\nlines"\t"say ""hi"""\n', [['two\nlines', 'say "hi"']]],
    ['"Run!"\t"Run!" he said\t5"', [['"Run!"', '"Run!" he said', '5"']]],
    ["'tis\t'=A1\n\n", [["'tis", '=A1'], ['']]],
  ])('reads %j', (text, block) => {
    expect(readBlock(text)).toEqual(block);
  });

  it('protects text that a spreadsheet would run, but not numbers', () => {
    expect(writeBlock([['=A1', ' +5 luck', '@all', '-5', '-1.5e3']])).toBe(
      "'=A1\t' +5 luck\t'@all\t-5\t-1.5e3\n",
    );
  });

  it('reads back what it writes', () => {
    const text = fc.string({ unit: fc.constantFrom(...'a1 \t\n"\'=-'.split('')), maxLength: 5 });
    const blocks = fc.array(fc.array(text, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(blocks, (block) => {
        expect(readBlock(writeBlock(block))).toEqual(block);
      }),
      { seed: 20, numRuns: 500 },
    );
  });
});

it.each([
  ['10 20', '0 30 40'],
  ['0.1 0.2', '0.0 0.3 0.4'],
  ['0.5 0', '1.0 -0.5 -1.0'],
  ['lv08 lv09', 'lv07 lv10 lv11'],
  ['9007199254740993 9007199254740994', '9007199254740992 9007199254740995 9007199254740996'],
  ['5', '5 5 5'],
  ['1 2 4', '4 1 2'],
  ['a1 b2', 'b2 a1 b2'],
])('fills one cell before and two after %s with %s', (source, filled) => {
  const seeds = source.split(' ');
  expect([-1, seeds.length, seeds.length + 1].map(seriesOf(seeds)).join(' ')).toBe(filled);
});
