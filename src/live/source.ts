import type { FrameLoop } from '../core/frame-loop.ts';
import { HudError } from '../core/hud-error.ts';
import { undoAll } from '../core/listen.ts';
import type { ReadonlyLiveValue } from './live-value.ts';

/** A live value, a getter that is read once a frame, or a plain number or text. */
export type LiveSource<Value> =
  ReadonlyLiveValue<Value> | (() => Value) | (Value & (number | string | bigint));

export function read<Value>(source: LiveSource<Value>): Value {
  if (typeof source === 'function') return source();
  return isObject(source) ? source.get() : source;
}

function isObject<Value>(source: LiveSource<Value>): source is ReadonlyLiveValue<Value> {
  return typeof source === 'object' && source !== null;
}

export function checkSource(user: string, source: LiveSource<unknown>): void {
  const isStore = 'getState' in Object(source);
  if (!isStore && (!isObject(source) || ('get' in source && 'subscribe' in source))) return;
  const problem = isStore
    ? 'a whole store. Pass selectLive(store, selector)'
    : 'an object that is not a live value. Pass createLiveValue(value) or a getter';
  throw new HudError('invalid-live-source', `${user} got ${problem}.`);
}

/**
 * Paints now, and then in each frame in which a source may have changed. `paint` returns true to have
 * the next frame as well. Returns the function that stops it.
 */
export function follow(
  sources: readonly LiveSource<unknown>[],
  paint: () => boolean,
  frames: FrameLoop,
): () => void {
  let isDue = false;
  let isStopped = false;

  function run(): void {
    isDue = false;
    if (!isStopped && paint()) request();
  }

  function request(): void {
    if (!isDue) frames.once(run);
    isDue = true;
  }

  function watch(source: LiveSource<unknown>): (() => void) | undefined {
    if (typeof source === 'function') return frames.every(request);
    return isObject(source) ? source.subscribe(request) : undefined;
  }

  run();
  return undoAll(...sources.map(watch), () => (isStopped = true));
}
