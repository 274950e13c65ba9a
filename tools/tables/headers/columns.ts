import { cellName, refuse, show, type SourceLocation } from '../../io/faults.ts';
import { isSwitchedOn, splitEscaped, splitOnce } from '../../io/split.ts';
import type { CellFormat, Column } from '../../sheets/grid.ts';
import { locationIn, textAt, type Sheet } from '../../sheets/sheet.ts';
import { headerTextAt } from './header-text.ts';

const FORMATS = ['json', 'lua', 'lite', 'stream'];
const KEYS = ['sep', 'default', 'format', 'multi_rows', 'non_empty'];

type ColumnOptions = Omit<Column, 'row' | 'from' | 'to' | 'children'>;

/** Reads `[*][!]name[#key=value]...`. */
function readNaming(text: string, location: SourceLocation): ColumnOptions {
  const [head = '', ...pairs] = splitEscaped(text, '#');
  const [, marks = '', name = ''] = /^([*![]*)(.*)$/s.exec(head)!;
  const settings = new Map(
    pairs.map((pair) => splitOnce(pair, /=/)).map(([key, value]) => [key.toLowerCase(), value]),
  );
  for (const [key, value] of settings) {
    if (KEYS.includes(key) && value !== undefined) continue;
    refuse(
      location,
      'bad-header',
      `Expected one of ${KEYS.join(', ')} and a value after "#" in a name, found ${show(text)}. Validators go on the type.`,
    );
  }
  const format = settings.get('format')?.toLowerCase() ?? 'stream';
  if (!FORMATS.includes(format))
    refuse(
      location,
      'unsupported',
      `The cell format ${show(format)} is not supported. Use json, lua or lite.`,
    );
  const isOn = (key: string): boolean => isSwitchedOn(settings.get(key));

  return {
    name: name.trim(),
    isMultiRow: marks.includes('*') || isOn('multi_rows'),
    isRequired: marks.includes('!') || isOn('non_empty'),
    sep: settings.get('sep') || undefined,
    fallback: settings.get('default') || undefined,
    format: format === 'stream' ? undefined : (format as CellFormat),
  };
}

/** The column of the `name]` that closes a `[name`. */
function findClosing(sheet: Sheet, row: number, from: number, last: number, name: string): number {
  let at = from + 1;
  while (at < last && textAt(sheet, row, at) === '') at++;
  if (at <= last && headerTextAt(sheet, row, at, 'a name').replace(/^[*!]+/, '') === `${name}]`) return at;
  return refuse(
    locationIn(sheet, row, from),
    'bad-header',
    `Expected ${show(`${name}]`)} as the next name in this row.`,
  );
}

/** Reads the names between two columns on the first of `nameRows`, and their sub-names on the others. */
export function readColumns(
  sheet: Sheet,
  nameRows: readonly number[],
  first: number,
  last: number,
  ignored = /^#/,
): Column[] {
  const [row, ...rowsBelow] = nameRows;
  if (row === undefined) return [];
  const columns = new Map<string, Column>();
  const end = Math.min(last, (sheet.rows[row]?.length ?? 0) - 1);

  for (let from = first; from <= end; from++) {
    const text = headerTextAt(sheet, row, from, 'a name');
    if (text === '' || ignored.test(text)) continue;
    const location = locationIn(sheet, row, from);
    const naming = readNaming(text, location);
    const duplicate = columns.get(naming.name);
    if (duplicate) {
      const other = cellName(locationIn(sheet, row, duplicate.from));
      refuse(
        location,
        'bad-header',
        `The name ${show(naming.name)} is already in ${other}. Rename one of them.`,
      );
    }
    const to = /^[*!]*\[/.test(text)
      ? findClosing(sheet, row, from, end, naming.name)
      : (sheet.merges.find((merge) => merge.row === row && merge.column === from)?.lastColumn ?? from);
    columns.set(naming.name, { ...naming, row, from, to, children: readColumns(sheet, rowsBelow, from, to) });
    from = to;
  }
  return Array.from(columns.values());
}
