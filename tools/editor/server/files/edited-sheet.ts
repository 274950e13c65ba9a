import { dateText, type CellValue, type SheetChange } from '../../../sheets/changes.ts';
import { planChanges } from '../../../sheets/plan.ts';
import { formulaAt, type Cell, type Merge, type Sheet } from '../../../sheets/sheet.ts';
import { withPlainLineEnds } from '../../../sheets/text.ts';

// Applies changes to a sheet in memory, so that an edit does not have to write and parse a whole file.

/** A row's position in the file. For an added row: the position of the row whose styles it takes. */
type Origin = number | { readonly like: number | undefined };

export interface EditedSheet {
  /** As it is in the file. */
  readonly original: Sheet;
  /** Its unchanged rows are the same objects as those of the original. */
  readonly sheet: Sheet;
  readonly origins: readonly Origin[];
}

export const unedited = (sheet: Sheet): EditedSheet => ({
  original: sheet,
  sheet,
  origins: Array.from(sheet.rows.keys()),
});

/** The value to write for a copy of the cell. An error has none. */
export function valueOf(cell: Cell): string | number | boolean {
  if (typeof cell !== 'object') return cell ?? '';
  if (cell.kind === 'broken') return '';
  return cell.kind === 'date' && cell.wall !== undefined ? dateText(new Date(cell.wall)) : cell.value;
}

/** The cell that a reader finds once `value` is written over `earlier`. */
function cellFor(value: CellValue, earlier: Cell, { delimiter }: Sheet): Cell {
  if (typeof value === 'object') throw new TypeError('Expected a text, a number or a boolean.');
  if (delimiter) return withPlainLineEnds(String(value));
  if (typeof value === 'number' && typeof earlier === 'object' && earlier.kind === 'number')
    return { ...earlier, value, wall: undefined };
  return value === '' ? undefined : value;
}

const positionOf = (origin: Origin | undefined): number | undefined =>
  typeof origin === 'object' ? origin.like : origin;

/** Each list of changes names positions in the result of the one before. Columns cannot be inserted or removed. */
export function applyChanges(edited: EditedSheet, steps: readonly (readonly SheetChange[])[]): EditedSheet {
  const { sheet } = edited;
  let rows = sheet.rows.slice();
  let formulas = sheet.formulas?.slice();
  let { origins } = edited;
  let { merges } = sheet;

  for (const changes of steps) {
    const { rows: axis, cells } = planChanges(changes, { file: sheet.file });
    if (axis.isChanged) {
      const move = <Item>(items: readonly Item[]): Item[] => {
        const moved: Item[] = [];
        items.forEach((item, row) => {
          const to = axis.move(row);
          if (to !== undefined) moved[to] = item;
        });
        return moved;
      };
      const movedOrigins = move(origins);
      for (const [row, like] of axis.inserted)
        movedOrigins[row] = { like: like === undefined ? like : positionOf(origins[like]) };
      [rows, formulas, origins] = [move(rows), formulas && move(formulas), movedOrigins];
      merges = merges.flatMap((merge): Merge | [] => {
        const span = axis.moveSpan([merge.row, merge.lastRow]);
        return span ? { ...merge, row: span[0], lastRow: span[1] } : [];
      });
    }
    for (const [row, changed] of cells) {
      const own = rows[row]?.slice() ?? [];
      const ownFormulas = formulas?.[row]?.slice();
      for (const [column, { value }] of changed) {
        own[column] = cellFor(value, own[column], sheet);
        if (ownFormulas) ownFormulas[column] = undefined;
      }
      rows[row] = own;
      if (ownFormulas) formulas![row] = ownFormulas;
    }
  }
  return { ...edited, origins, sheet: { ...sheet, rows, merges, formulas } };
}

const isSameCell = (a: Cell, b: Cell): boolean =>
  a === b || (valueOf(a) === valueOf(b) && (valueOf(a) !== '' || typeof a === typeof b || !(a || b)));

/** The changes that turn the original into the edited sheet, in positions of the original. */
export function listChanges({ original, sheet, origins }: EditedSheet): SheetChange[] {
  if (sheet === original) return [];
  const changes: SheetChange[] = [];
  let next = 0;
  const removeUpTo = (end: number): void => {
    for (; next < end; next++) changes.push({ kind: 'removeRow', at: next });
  };

  origins.forEach((origin, at) => {
    const isAdded = typeof origin === 'object';
    if (isAdded) changes.push({ kind: 'insertRow', before: next, id: `${at}`, like: origin.like });
    else {
      removeUpTo(origin);
      next++;
    }
    const [cells, before] = [sheet.rows[at], isAdded ? undefined : original.rows[origin]];
    if (cells === before) return;
    cells?.forEach((cell, column) => {
      const overwriteFormula =
        !isAdded && formulaAt(original, origin, column) !== formulaAt(sheet, at, column);
      if (!overwriteFormula && isSameCell(cell, before?.[column])) return;
      changes.push({
        kind: 'set',
        row: isAdded ? `${at}` : origin,
        column,
        value: valueOf(cell),
        overwriteFormula,
      });
    });
  });
  removeUpTo(original.rows.length);
  return changes;
}

/** Whether two edits of one original would give the same file. */
export function isSameSheet(a: EditedSheet, b: EditedSheet): boolean {
  const isSameRow = (row: number): boolean => {
    const [own = [], other = []] = [a.sheet.rows[row], b.sheet.rows[row]];
    if (own === other) return true;
    return Array.from({ length: Math.max(own.length, other.length) }).every(
      (_, column) =>
        isSameCell(own[column], other[column]) &&
        formulaAt(a.sheet, row, column) === formulaAt(b.sheet, row, column),
    );
  };
  return (
    a.origins.length === b.origins.length &&
    a.origins.every((origin, row) => origin === b.origins[row] && isSameRow(row))
  );
}
