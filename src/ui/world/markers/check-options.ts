import { HudError, quote } from '../../../shared/hud-error.ts';
import type { MarkerOptions } from './options.ts';

const KINDS = ['text', 'bar', 'icon'];
const MAX_PART_SIZE = 500;

export function invalidMarkers(name: string, value: unknown, wanted: string): HudError {
  return new HudError('invalid-markers', `<WorldMarkers>'s ${name} is ${quote(value)}. Use ${wanted}.`);
}

function check(isValid: boolean, name: string, value: unknown, wanted: string): void {
  if (!isValid) throw invalidMarkers(name, value, wanted);
}

function checkLengths(path: string, owner: object): void {
  for (const [key, value] of Object.entries(owner)) {
    if (value === undefined) continue;
    if (/^(x|y|distance|top|right|bottom|left)$/.test(key)) {
      check(Number.isFinite(value), `${path}.${key}`, value, 'a number of HUD pixels');
    } else if (/^(width|height|size)$/.test(key)) {
      const isValid = Number.isFinite(value) && value > 0 && value <= MAX_PART_SIZE;
      check(isValid, `${path}.${key}`, value, `HUD pixels above 0, up to ${MAX_PART_SIZE}`);
    }
  }
}

export function checkOptions<Item>(options: MarkerOptions<Item>): void {
  const { position, parts, arrow, margin, fade, shrink, max = 0 } = options;
  check(typeof position === 'function', 'position', position, 'a function from an item to { x, y, z? }');
  check(Array.isArray(parts), 'parts', parts, 'an array');
  parts.forEach((part, index) => {
    const getters = KINDS.filter((kind) => kind in Object(part)).map(
      (kind) => Reflect.get(part, kind) as unknown,
    );
    const isValid = getters.length === 1 && typeof getters[0] === 'function';
    check(
      isValid,
      `parts[${index}]`,
      JSON.stringify(part),
      'one of text, bar and icon, as a function of the item',
    );
    checkLengths(`parts[${index}]`, part);
  });
  checkLengths('arrow', Object(arrow));
  checkLengths('margin', typeof margin === 'object' ? margin : { top: margin });
  for (const [name, range] of Object.entries({ fade, shrink })) {
    check(
      !range || range.from <= range.to,
      name,
      JSON.stringify(range),
      '{ from, to }, with from at most to',
    );
  }
  check(max >= 0, 'max', max, 'a number from 0 up');
}
