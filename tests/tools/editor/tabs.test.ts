import fc from 'fast-check';
import { expect, it } from 'vitest';
import { edit } from './project.ts';

const HEAD = 'id\tname\tnote\nint\tstring\tstring\n';

it('changes only the cell beside one that starts with a quote', () => {
  const text = `${HEAD}1\t"Halt!" cries the guard.\tOLD\n2\t"a\nb"\tx\n`;
  const editor = edit({ 'item.tsv': text });
  editor.set(0, 'note', 'NEW');
  editor.save();
  expect(editor.text('item.tsv')).toBe(text.replace('OLD', 'NEW'));
});

it('keeps the other cells of a TSV file, whatever quotes are typed', () => {
  const typed = fc.string({ unit: fc.constantFrom('"', 'a', '\t', '\n', ' '), maxLength: 4 });
  fc.assert(
    fc.property(typed, (name) => {
      const editor = edit({ 'item.tsv': `${HEAD}1\t"Halt\tx\n2\tsay "hi" now\ty\n3\t5"\tz\n` });
      editor.set(1, 'name', name);
      editor.save();
      expect(editor.built().map((row) => row.name)).toEqual(['"Halt', name.trim(), '5"']);
    }),
    { seed: 14, numRuns: 30 },
  );
});

it('adds a line end to a last row that an edit has left shorter than the others', () => {
  const editor = edit({ 'item.tsv': `${HEAD}1\ta\n2\tb` });
  editor.set(0, 'note', 'x');
  editor.save();
  expect(editor.text('item.tsv')).toBe(`${HEAD}1\ta\tx\n2\tb\n`);
});

it('edits Unicode Text, and only shows key=value lines', () => {
  const unicode = (name) => Buffer.from(`\uFEFF${HEAD}1\t${name}\tx\n`, 'utf16le');
  const editor = edit({ 'item.txt': unicode('剑'), 'rules.txt': 'speed=5\n' });
  editor.set(0, 'name', '盾');
  editor.save();
  expect(editor.bytes('item.txt')).toEqual(unicode('盾'));
  expect(editor.overview().tables.map(({ isReadOnly }) => isReadOnly)).toEqual([false, true]);
  expect(() => editor.in('rules').set(0, 'value', '6')).toThrow(/read-only/);
});
