import { SSF } from '@e965/xlsx';
import { millisecondsInDay } from 'date-fns/constants';
import { partsOfType, type Book } from './book.ts';
import { attribute, findElement, findElements, isTrue } from './xml.ts';

const DATE = /^(\d{4})[-/](\d\d?)[-/](\d\d?)(?:[ T](.+))?$/;
const TIME = /^([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d(?:\.\d{1,3})?))?$/;
/** The numbers of the built-in formats for dates and times, including those of East Asian locales. */
const BUILT_IN = /^(1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8])$/;

function parseTime(text: string): number | undefined {
  const [isTime, hours, minutes, seconds = 0] = TIME.exec(text) ?? [];
  return isTime
    ? Math.round(((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000)
    : undefined;
}

function parseWallTime(text: string): number | undefined {
  const [, year, month, day, clock = '0:00'] = DATE.exec(text) ?? [];
  const date = new Date(Date.UTC(Number(year), Number(month) - 1, Number(day)));
  const time = parseTime(clock);
  const exists = date.getUTCFullYear() === Number(year) && date.getUTCMonth() === Number(month) - 1;
  return exists && time !== undefined ? date.getTime() + time : undefined;
}

function findDateStyles(styles: string): boolean[] {
  const codes = new Map(
    findElements(findElement(styles, 'numFmts') ?? '', 'numFmt').map((format) => [
      attribute(format, 'numFmtId'),
      attribute(format, 'formatCode'),
    ]),
  );
  return findElements(findElement(styles, 'cellXfs') ?? '', 'xf').map((style) => {
    const id = attribute(style, 'numFmtId') ?? '0';
    return codes.has(id) ? SSF.is_date(codes.get(id)) : BUILT_IN.test(id);
  });
}

/** The number that stands for a date or time in a cell of this style. Undefined if either is not one of a date. */
export type DateSerial = (value: string | Date, style: string | undefined) => number | undefined;

export function createDateSerial({ parts, main, links }: Book): DateSerial {
  const dateStyles = findDateStyles(parts.read(partsOfType(links, 'styles')[0]));
  const countsFrom1904 = isTrue(attribute(findElement(parts.read(main), 'workbookPr') ?? '', 'date1904'));
  const epoch = countsFrom1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  // Spreadsheet programs disagree on the days before March 1900.
  const earliest = countsFrom1904 ? Date.UTC(1904, 0, 2) : Date.UTC(1900, 2, 1);

  return (value, style) => {
    if (!dateStyles[Number(style ?? 0)]) return undefined;
    const time = typeof value === 'string' ? parseTime(value) : undefined;
    if (time !== undefined) return time / millisecondsInDay;
    const wall = typeof value === 'string' ? parseWallTime(value) : value.getTime();
    return wall !== undefined && wall >= earliest ? (wall - epoch) / millisecondsInDay : undefined;
  };
}
