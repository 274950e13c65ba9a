import { millisecondsInSecond } from 'date-fns/constants';
import { HudError, quote } from '../core/hud-error.ts';
import { createRuntime, type Runtime } from '../core/runtime.ts';
import { badValue } from './checks.ts';
import type { ServerStamp } from './estimate.ts';
import type { TimeSource } from './syncer.ts';

export interface HttpTimeSourceOptions {
  /** Where the JSON reply holds the time, as `'now'` or `'data.now'`. Without it, the `Date` header is read. */
  field?: string;
  /** What a number in that field counts. @default 'milliseconds' */
  unit?: 'milliseconds' | 'seconds';
  /** Passed to `fetch`, for headers or credentials. */
  init?: Omit<RequestInit, 'cache' | 'signal'>;
}

const DECIMAL = /^\d+(\.\d+)?$/;
// Without its offset, a date would be read in the player's zone.
const ISO_WITH_OFFSET = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/;

/** A `source` for `createClock` that asks an HTTP endpoint, and takes no reply from a cache. */
export function httpTimeSource(
  url: string | URL,
  { field, unit = 'milliseconds', init }: HttpTimeSourceOptions = {},
  { timers }: Pick<Runtime, 'timers'> = createRuntime(),
): TimeSource {
  if (unit !== 'milliseconds' && unit !== 'seconds')
    throw badValue('unit', unit, '"milliseconds" or "seconds"');
  const address = String(url).replace(/#.*/, '');
  let last: { serverTime: number; receivedAt: number } | undefined;

  const badReply = (problem: string): HudError =>
    new HudError('bad-time-reply', `${quote(address)} ${problem}.`);
  const cachedReply = (): HudError =>
    new HudError(
      'cached-time-reply',
      `${quote(address)} was answered by a cache. Send "Cache-Control: no-store".`,
    );

  function readHeader(response: Response): ServerStamp {
    const serverTime = Date.parse(response.headers.get('date') ?? '');
    if (serverTime) return { serverTime, resolution: millisecondsInSecond };
    throw badReply(
      'shows no Date header. From another origin, send "Access-Control-Expose-Headers: Date, Age"',
    );
  }

  async function readField(response: Response, path: string): Promise<ServerStamp> {
    let value: unknown = await response.json().catch(() => {
      throw badReply('did not answer with JSON. Check the address');
    });
    for (const key of path.split('.')) value = (value as Record<string, unknown> | null | undefined)?.[key];

    const text = typeof value === 'number' || typeof value === 'string' ? String(value) : '';
    const isDate = ISO_WITH_OFFSET.test(text);
    if (!isDate && !DECIMAL.test(text)) {
      throw badReply(`has ${quote(value)} in ${quote(path)}. Send a number, or an ISO date with its offset`);
    }
    if (!isDate && unit === 'milliseconds') return { serverTime: Number(text) };
    return {
      serverTime: isDate ? Date.parse(text) : Number(text) * millisecondsInSecond,
      resolution: text.includes('.') ? 0 : millisecondsInSecond,
    };
  }

  return async (signal) => {
    const sentAt = timers.now();
    // `no-store` gets past the browser's cache, and a new address past most others.
    const unique = `${address.includes('?') ? '&' : '?'}_=${Math.random().toString(36).slice(2)}`;
    const method = field === undefined ? 'HEAD' : 'GET';
    const response = await fetch(address + unique, { method, ...init, cache: 'no-store', signal });
    if (!response.ok)
      throw badReply(`answered with status ${response.status}. Check the address and the server`);
    if (Number(response.headers.get('age')) > 0) throw cachedReply();

    const stamp = field === undefined ? readHeader(response) : await readField(response, field);
    if (stamp.serverTime !== last?.serverTime) {
      last = { serverTime: stamp.serverTime, receivedAt: timers.now() };
      return stamp;
    }
    // The same stamp again is either a coarse clock, or a cache that does not say so.
    if (sentAt - last.receivedAt > 2 * millisecondsInSecond) throw cachedReply();
    return { ...stamp, resolution: 2 * millisecondsInSecond };
  };
}
