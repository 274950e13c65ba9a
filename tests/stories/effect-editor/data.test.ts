import { expect, it } from 'vitest';
import { formatSteps, parseSteps } from '../../../stories/effect-editor/definition.ts';
import {
  FIELDS,
  formatValue,
  parseValue,
  readField,
  writeField,
} from '../../../stories/effect-editor/fields.ts';
import { spansOf } from '../../../stories/effect-editor/timeline.tsx';

const field = (name) => FIELDS.find(({ label }) => label === name);

it.each([
  '[{ "fade": [0, 1] }]',
  'defineEffect([\n  { "fade": [ 0, 1 ] }\n])',
  "import { defineEffect } from 'visor-hud/motion';\nexport const fade = defineEffect(\n  { fade: [0, 1], },\n);\n",
  '{ fade: [0, 1] } // in',
])('reads the definition %j', (text) => {
  expect(parseSteps(text)).toEqual([{ fade: [0, 1] }]);
});

it('gives the place of a syntax error in the text as typed', () => {
  expect(() => parseSteps('defineEffect({ fade: ? })')).toThrow('at 1:22');
});

it('keeps an endless repeat', () => {
  expect(parseSteps(formatSteps([{ repeat: Infinity }]))).toEqual([{ repeat: 'forever' }]);
});

it.each([[0.5], [[null, 1]], [{ from: 0, to: '50%' }], [[0, 'calc(50% - 8px)']], ['forever'], [undefined]])(
  'reads back the field value %j',
  (value) => {
    expect(parseValue(formatValue(value))).toEqual(value);
  },
);

it('edits one axis of a scale and keeps the other', () => {
  const step = { scale: { x: [1, 2], y: 0.5 } };
  const shown = ['Scale', 'Scale x', 'Scale y'].map((name) => formatValue(readField(step, field(name))));
  expect(shown).toEqual(['', '1, 2', '0.5']);
  expect(writeField(step, field('Scale y'), 3)).toEqual({ scale: { x: [1, 2], y: 3 } });
  expect(writeField({ scale: [0, 1] }, field('Scale x'), 2)).toEqual({ scale: { x: 2, y: [0, 1] } });
});

it('times steps with their delays, repeats and groups', () => {
  const spans = spansOf([
    { name: 'in', fade: 1, duration: 0.5, delay: 0.25, yoyo: true },
    {
      together: [
        { x: 5, duration: 1 },
        { y: 5, duration: 2 },
      ],
    },
    { rotate: [0, 360], duration: 1, repeat: 'forever' },
  ]);
  expect(spans.map(Object.values)).toEqual([
    ['Step 1: in', 0.25, 1.25, false],
    ['Step 2', 1.25, 3.25, false],
    ['Step 3', 3.25, 4.25, true],
  ]);
});
