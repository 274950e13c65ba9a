import { isRange, parseStructRef, tokenize, tokenTypes, type Token } from '@borgar/fx/xlsx';
import type { Span } from '../axis.ts';
import { areaAround, areaOf, lengthOf, WHOLE_SHEET, type Area } from './area.ts';
import type { Book, BookSheet } from './book.ts';
import { isDataTable, type Formula } from './formulas.ts';
import { rangeOf, sheetsOf } from './references.ts';
import type { Table } from './tables.ts';
import { attribute, findElements, textOf } from './xml.ts';

// Finds the cells that a formula may read. Where that is known only once it is calculated, the answer is too large,
// never too small.

export interface Precedent extends Area {
  readonly sheet: BookSheet;
  /** Whether any inserted or removed row or column on the sheet may change the cells that it stands for. */
  readonly isUnanchored?: boolean;
}

export interface Precedents {
  readonly areas: Precedent[];
  /** Whether the result depends on where the formula or its references are, as with `ROW()`. */
  readonly readsPosition: boolean;
}

const READS_POSITION = /^(ROW|COLUMN|CELL|FORMULATEXT)$/;
const READS_ANYTHING = /^(INDIRECT|EVALUATE)$/;
/** These read their third argument with the size of their first. */
const RESIZES_RANGE = /^(SUMIF|AVERAGEIF)$/;

const functionOf = ({ type, value }: Token): string =>
  type === tokenTypes.FUNCTION ? value.toUpperCase().replace(/^_XL\w+\./, '') : '';

const wholeSheet = (sheet: BookSheet): Precedent => ({ ...WHOLE_SHEET, sheet, isUnanchored: true });

/** The tokens of each argument of the call whose name is at `start`, without those of nested calls. */
function argumentsAt(tokens: readonly Token[], start: number): Token[][] {
  const found: Token[][] = [[]];
  for (let [at, depth] = [start + 2, 0]; at < tokens.length && depth >= 0; at++) {
    const token = tokens[at]!;
    if (/^[({]$/.test(token.value)) depth++;
    else if (/^[)}]$/.test(token.value)) depth--;
    else if (depth === 0 && token.value === ',') found.push([]);
    else if (depth === 0 && token.type !== tokenTypes.WHITESPACE) found.at(-1)!.push(token);
  }
  return found;
}

function readsPastReferences(tokens: readonly Token[], at: number): boolean {
  const name = functionOf(tokens[at]!);
  if (!RESIZES_RANGE.test(name)) return name === 'OFFSET';
  const [tested, , summed] = argumentsAt(tokens, at).map(([token, ...others]) => {
    if (token?.type === tokenTypes.REF_STRUCT) return parseStructRef(token.value)?.table ?? '';
    const range = token && others.length === 0 && isRange(token) && rangeOf(token.value);
    return range ? Object.values(areaOf(range)).map(lengthOf).join() : '';
  });
  return summed !== undefined && (summed === '' || summed !== tested);
}

export function createPrecedentFinder(
  book: Book,
  tables: readonly Table[],
): (formula: Formula) => Precedents {
  const names = new Map<string, string>();
  for (const element of findElements(book.parts.read(book.main), 'definedName'))
    names.set(
      `${attribute(element, 'localSheetId') ?? ''}!${attribute(element, 'name')?.toLowerCase()}`,
      textOf(element),
    );
  const tablesByName = new Map(tables.map((table) => [table.name.toLowerCase(), table]));

  function tableArea(reference: string, { row, array }: Formula): Precedent[] {
    const { table: name = reference, columns = [], sections = [] } = parseStructRef(reference) ?? {};
    const table = tablesByName.get(name.toLowerCase());
    if (!table) return name ? [] : book.sheets.map(wholeSheet);
    const { area, sheet, columnNames, moved } = table;
    const found = columns.map((column) =>
      columnNames.findIndex((each) => each.toLowerCase() === column.toLowerCase()),
    );
    const left = area.columns[0];
    const span: Span =
      found.length === 0 || found.includes(-1)
        ? area.columns
        : [left + Math.min(...found), left + Math.max(...found)];
    if (sections.includes('this row')) return [{ sheet, rows: array?.rows ?? [row, row], columns: span }];
    return [
      { sheet, rows: area.rows, columns: span, isUnanchored: lengthOf(moved.rows) !== lengthOf(area.rows) },
    ];
  }

  function rangeAreas(reference: string, own: BookSheet, isInName: boolean): Precedent[] {
    const range = rangeOf(reference);
    if (!range) return book.sheets.map(wholeSheet);
    const { rows, columns } = areaOf(range);
    // In a defined name, a side with no `$` depends on the cell that uses the name.
    const hasLooseRows = isInName && range.top !== null && !(range.$top && range.$bottom);
    const hasLooseColumns = isInName && range.left !== null && !(range.$left && range.$right);
    const sheets = sheetsOf(reference, book, own);
    return sheets.map((sheet) => ({
      sheet,
      rows: hasLooseRows ? WHOLE_SHEET.rows : rows,
      columns: hasLooseColumns ? WHOLE_SHEET.columns : columns,
      isUnanchored: sheets.length > 1 || hasLooseRows || hasLooseColumns,
    }));
  }

  return (formula) => {
    const seen = new Set<string>();
    const areas: Precedent[] = [];
    let [readsPosition, readsAnything, readsAround, readsBetween] = [
      false,
      isDataTable(formula),
      false,
      false,
    ];

    function visitName(reference: string, own: BookSheet): void {
      const name = reference.slice(reference.lastIndexOf('!') + 1).toLowerCase();
      const [scope = own] = sheetsOf(reference, book, own);
      const key = `${book.sheets.indexOf(scope)}!${name}`;
      const text = names.get(key) ?? names.get(`!${name}`);
      if (text === undefined || seen.has(key)) return;
      seen.add(key);
      visit(text, scope, true);
    }

    function visit(text: string, own: BookSheet, isInName: boolean): void {
      tokenize(text).forEach((token, at, tokens) => {
        const { type, value } = token;
        if (isRange(token)) areas.push(...rangeAreas(value, own, isInName));
        if (type === tokenTypes.REF_STRUCT || type === tokenTypes.REF_NAMED)
          areas.push(...tableArea(value, formula));
        // A name that holds a LAMBDA is called like a function.
        if (type === tokenTypes.REF_NAMED || type === tokenTypes.FUNCTION) visitName(value, own);
        readsPosition ||= READS_POSITION.test(functionOf(token));
        readsAnything ||= type === tokenTypes.UNKNOWN || READS_ANYTHING.test(functionOf(token));
        readsAround ||= readsPastReferences(tokens, at);
        // A range with a calculated end, such as `A1:INDEX(C:C,5)`.
        readsBetween ||= value === ':';
      });
    }

    visit(formula.text, formula.sheet, false);
    if (readsAnything) return { areas: book.sheets.map(wholeSheet), readsPosition };
    if (!readsAround && !readsBetween) return { areas, readsPosition };
    const widened = Array.from(new Set(areas.map(({ sheet }) => sheet)), (sheet) =>
      readsAround
        ? wholeSheet(sheet)
        : { ...areaAround(areas.filter((area) => area.sheet === sheet)), sheet },
    );
    return { areas: readsAround ? widened : [...areas, ...widened], readsPosition };
  };
}
