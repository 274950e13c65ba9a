import { millisecondsInSecond, secondsInDay, secondsInHour, secondsInMinute } from 'date-fns/constants';
import { formatter } from '../../shared/intl.ts';
import { badValue } from './checks.ts';

export interface DurationParts {
  days: number;
  hours: number;
  minutes: number;
  seconds: number;
}

/**
 * - `clock`: "01:05:09", and "51:05:09" past a day
 * - `minutes`: "65:09"
 * - `short`: "2d 3h", the largest unit and the next
 * - `long`: "2 days, 3 hours"
 * - `auto`: `short` from a day up, `clock` below
 */
export type DurationStyle = 'auto' | 'clock' | 'minutes' | 'short' | 'long';

export interface DurationFormatOptions {
  /** @default 'auto' */
  style?: DurationStyle;
  /** A BCP 47 tag. @default the system's */
  locale?: string;
}

/** Writes a duration that is given in milliseconds. */
export type DurationFormat = (duration: number) => string;

const UNITS = [
  { unit: 'day', size: secondsInDay },
  { unit: 'hour', size: secondsInHour },
  { unit: 'minute', size: secondsInMinute },
  { unit: 'second', size: 1 },
] as const;
const SMALLEST_UNIT = UNITS[3];

/** Rounds up, so that zero means that no time is left. */
function wholeSeconds(duration: number): number {
  if (!Number.isFinite(duration)) throw badValue('The duration', duration, 'a number of milliseconds');
  return Math.max(0, Math.ceil(duration / millisecondsInSecond));
}

/** Splits milliseconds, rounded up to a second. A day is 24 hours, and a negative duration is all zeros. */
export function splitDuration(duration: number): DurationParts {
  const seconds = wholeSeconds(duration);
  return {
    days: Math.floor(seconds / secondsInDay),
    hours: Math.floor((seconds % secondsInDay) / secondsInHour),
    minutes: Math.floor((seconds % secondsInHour) / secondsInMinute),
    seconds: seconds % secondsInMinute,
  };
}

// A lookup table, because every countdown converts three numbers in every second.
const TWO_DIGITS = /* @__PURE__ */ Array.from({ length: 60 }, (_, value) => `${value}`.padStart(2, '0'));
const twoDigits = (value: number): string => TWO_DIGITS[value] ?? `${value}`;

function writeMinutes(seconds: number): string {
  return `${twoDigits(Math.floor(seconds / secondsInMinute))}:${twoDigits(seconds % secondsInMinute)}`;
}

function writeClock(seconds: number): string {
  return `${twoDigits(Math.floor(seconds / secondsInHour))}:${writeMinutes(seconds % secondsInHour)}`;
}

type Count = [count: number, unit: string];
type Width = 'narrow' | 'long';

function writeCounts(counts: Count[], locale: string | undefined, width: Width): string {
  const list = formatter(Intl.ListFormat, locale, { type: 'unit', style: width });
  // Intl's narrow forms are "2d3h" in Japanese, and unevenly spaced in Traditional Chinese.
  const isUnspaced = /^(ja|zh)\b/.test(list.resolvedOptions().locale);
  const unitDisplay = isUnspaced ? 'long' : width;
  const text = list.format(
    counts.map(([count, unit]) =>
      formatter(Intl.NumberFormat, locale, { style: 'unit', unit, unitDisplay }).format(count),
    ),
  );
  return isUnspaced ? text.replace(/\s/g, '') : text;
}

function createWordWriter(locale: string | undefined, width: Width): (seconds: number) => string {
  // Intl is slow, and "2d 3h" stays the same for an hour.
  let last = { seconds: -1, text: '' };

  return (exactSeconds) => {
    const large = UNITS.find(({ size }) => size <= exactSeconds) ?? SMALLEST_UNIT;
    const small = UNITS[UNITS.indexOf(large) + 1] ?? SMALLEST_UNIT;
    const seconds = exactSeconds - (exactSeconds % small.size);
    if (seconds === last.seconds) return last.text;

    const counts: Count[] = [[Math.floor(seconds / large.size), large.unit]];
    const rest = (seconds % large.size) / small.size;
    if (rest > 0) counts.push([rest, small.unit]);
    last = { seconds, text: writeCounts(counts, locale, width) };
    return last.text;
  };
}

/** Like `formatDuration`, and quicker for a value that is written again and again. */
export function createDurationFormat({ style = 'auto', locale }: DurationFormatOptions = {}): DurationFormat {
  switch (style) {
    case 'clock':
      return (duration) => writeClock(wholeSeconds(duration));
    case 'minutes':
      return (duration) => writeMinutes(wholeSeconds(duration));
    case 'short':
    case 'long': {
      const writeWords = createWordWriter(locale, style === 'short' ? 'narrow' : 'long');
      return (duration) => writeWords(wholeSeconds(duration));
    }
    case 'auto': {
      const writeShort = createWordWriter(locale, 'narrow');
      return (duration) => {
        const seconds = wholeSeconds(duration);
        return seconds < secondsInDay ? writeClock(seconds) : writeShort(seconds);
      };
    }
    default:
      throw badValue('style', style, '"auto", "clock", "minutes", "short" or "long"');
  }
}

/** Writes milliseconds for players, rounded up to a second. */
export function formatDuration(duration: number, options?: DurationFormatOptions): string {
  return createDurationFormat(options)(duration);
}
