import { isMotionReduced } from '../core/reduced-motion.ts';
import type { Timers } from '../core/timers.ts';
import { isGliding, positionOf, restingAt, type Glide } from './glide.ts';
import { read, type LiveSource } from './source.ts';

export interface TextOptions<Value> {
  value: LiveSource<Value>;
  format: (value: Value) => string | number;
}

export function createTextPainter(element: HTMLElement): <Value>(options: TextOptions<Value>) => false {
  const node = element.firstChild ?? element.appendChild(element.ownerDocument.createTextNode(''));
  let shownText = node.nodeValue;
  let shownValue: unknown;
  let usedFormat: unknown;

  return ({ value: source, format }) => {
    const value = read(source);
    // A game changes its objects in place, so only their text can tell.
    if (value === shownValue && format === usedFormat && typeof value !== 'object') return false;
    const text = String(format(value));
    if (text !== shownText) node.nodeValue = shownText = text;
    shownValue = value;
    usedFormat = format;
    return false;
  };
}

export interface RollOptions extends TextOptions<number> {
  duration: number;
  decimals: number;
}

export function createRollPainter(element: HTMLElement, timers: Timers): (options: RollOptions) => boolean {
  const paintText = createTextPainter(element);
  let roll: Glide = restingAt(NaN);
  let shownDirection = element.dataset.rolling;

  return ({ value, format, duration, decimals }) => {
    const now = timers.now();
    const to = read(value);
    if (to !== roll.to) {
      const from = positionOf(roll, now);
      const canRoll = Number.isFinite(from - to) && !isMotionReduced(element);
      roll = canRoll ? { from, to, startsAt: now, duration } : restingAt(to);
    }

    // Adding 0 turns -0 into 0, which would otherwise be shown with its sign.
    paintText({ value: Math.round(positionOf(roll, now) * 10 ** decimals) / 10 ** decimals + 0, format });
    const direction = isGliding(roll, now) ? (to > roll.from ? 'up' : 'down') : undefined;
    if (direction !== shownDirection) {
      if (direction) element.dataset.rolling = direction;
      else delete element.dataset.rolling;
    }
    shownDirection = direction;
    return direction !== undefined;
  };
}
