import type { Api } from '../protocol.ts';
import { decline } from './refusal.ts';

// Checks the shape of each request, so that a wrong one is refused before it changes anything.

type Check = (value: unknown) => boolean;
type Shape = Readonly<Record<string, Check>>;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;
const findWrong = (shape: Shape, value: unknown): string | undefined =>
  Object.keys(shape).find((key) => !shape[key]!(isObject(value) ? value[key] : undefined));

const text: Check = (value) => typeof value === 'string';
const count: Check = (value) => Number.isInteger(value) && (value as number) >= 0;
const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
const flag = optional((value) => typeof value === 'boolean');
const oneOf =
  (...options: unknown[]): Check =>
  (value) =>
    options.includes(value);
const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);
const mapOf =
  (check: Check): Check =>
  (value) =>
    isObject(value) && Object.values(value).every(check);
const shaped =
  (shape: Shape): Check =>
  (value) =>
    isObject(value) && findWrong(shape, value) === undefined;

const QUERY = {
  table: text,
  filter: optional((value) => typeof value === 'string' && value.length <= 2000),
  sort: optional(listOf(shaped({ field: text, isDescending: flag }))),
  only: optional(oneOf('problems', 'edited', 'missing')),
  onlyIn: optional(text),
};
const RANGE = { ...QUERY, from: count, count };
const ADDRESS = { table: text, record: text };
const RECORDS = { table: text, records: listOf(text) };
const SELECTION = { ...RECORDS, fields: listOf(text) };
const SEARCH = {
  query: shaped(QUERY),
  records: optional(listOf(text)),
  fields: optional(listOf(text)),
  find: text,
};

const SHAPES: Record<keyof Api, Shape> = {
  overview: {},
  rows: RANGE,
  ids: RANGE,
  position: { ...QUERY, record: text },
  texts: SELECTION,
  chart: { ...QUERY, field: text },
  find: SEARCH,
  record: ADDRESS,
  usedBy: RECORDS,
  suggestKey: { table: text },
  edit: {
    table: text,
    changes: optional(listOf(shaped({ record: text, field: text, text }))),
    additions: optional(listOf(shaped({ cells: optional(mapOf(text)), copyOf: optional(text) }))),
    label: optional(text),
    overwritesFormulas: flag,
  },
  calculate: {
    ...SELECTION,
    operator: oneOf('+', '-', '*', '/'),
    operand: Number.isFinite,
    overwritesFormulas: flag,
  },
  replace: { ...SEARCH, replacement: text, overwritesFormulas: flag },
  rename: { ...ADDRESS, field: optional(text), key: text, overwritesFormulas: flag },
  remove: RECORDS,
  removeElement: { ...ADDRESS, element: text },
  undo: {},
  redo: {},
  diff: {},
  save: {},
  resolve: { choices: mapOf(oneOf('mine', 'theirs', 'both')) },
  keepRestored: {},
  discard: { files: listOf(text) },
};

export const isCall = (name: string): name is keyof Api => Object.hasOwn(SHAPES, name);

export function checkRequest(call: keyof Api, request: unknown): void {
  const wrong = findWrong(SHAPES[call], request);
  if (wrong) decline(`The request has no valid "${wrong}".`, 400);
}
