import { recordRows, rootOf, type Column, type Grid } from '../grid.ts';
import { isBlank, isBlankRow, isComment, textAt, type Cell, type Sheet } from '../sheet.ts';

/** What the header of a sheet says. */
export interface Layout {
  readonly grid: Grid;
  /** The fields that identify a record; empty for a list with no key. @default the grid's key, else worked out */
  readonly key?: readonly string[];
  /** A value for each row, equal in two versions if it is known to be the same row, as it is in an editor. */
  readonly rowIds?: readonly (number | undefined)[];
}

/** Returns undefined for a sheet with no known header. Its first filled row is then taken for the names. */
export type LayoutFinder = (sheet: Sheet) => Layout | undefined;

/** One column of a sheet. */
export interface Slot {
  /** Such as `price`, `reward.count` or `position[2]`. Undefined if nothing is written above it. */
  readonly name: string | undefined;
  /** The top-level field that it belongs to. */
  readonly field: Column | undefined;
}

/** Rows that are added, moved and removed together: a record, or any other single row. */
export interface Block {
  readonly kind: 'header' | 'record' | 'comment' | 'blank';
  readonly row: number;
  readonly height: number;
  /** What a header row holds, such as `types`. */
  readonly role?: string;
  /** Set if comment rows or blank rows lie between the rows of a record. */
  readonly hasGaps?: boolean;
}

/** One version of a sheet, turned so that its records are rows. */
export interface Outline {
  /** The cells as they are stored, without merged values filled in. */
  readonly sheet: Sheet;
  readonly layout: Layout;
  readonly slots: readonly Slot[];
  /** Every row up to the last filled one. */
  readonly blocks: readonly Block[];
}

/** Equal for cells that hold the same value, however they are displayed. */
export function contentOf(cell: Cell): string {
  if (typeof cell !== 'object') return String(cell ?? '');
  if (cell.kind === 'broken') return cell.problem;
  return cell.kind === 'date' ? `date ${cell.wall ?? cell.value}` : String(cell.value);
}

/** A grid whose fields are the filled cells of one row. */
export function gridWithNamesIn(sheet: Sheet, row: number): Grid {
  const columns = Array.from(sheet.rows[row] ?? [], (_, at) => ({
    name: textAt(sheet, row, at),
    row,
    from: at,
    to: at,
    children: [],
  })).filter(({ name }) => name !== '' && !name.startsWith('##'));
  return { sheet, layout: 'plain', root: rootOf(columns, row), firstDataRow: row + 1 };
}

function guessLayout(sheet: Sheet): Layout {
  const row = sheet.rows.findIndex((cells) => !isBlankRow(cells) && !isComment(cells![0]));
  return { grid: gridWithNamesIn(sheet, Math.max(0, row)) };
}

function findSlots(sheet: Sheet, { root }: Grid): Slot[] {
  const width = sheet.rows.reduce(
    (most, cells = []) =>
      cells.length > most ? Math.max(most, cells.findLastIndex((cell) => contentOf(cell) !== '') + 1) : most,
    root.children.length > 0 ? root.to + 1 : 0,
  );
  const slots = Array.from({ length: width }, (_, at): Slot => {
    return { name: textAt(sheet, root.row, at) || undefined, field: undefined };
  });

  function nameSlots(column: Column, path: string, field: Column): void {
    const { from, to, children } = column;
    for (let at = from; at <= Math.min(to, width - 1); at++) {
      const isFirst = at === from && children.length === 0;
      slots[at] = { name: isFirst ? path : `${path}[${at - from + 1}]`, field };
    }
    for (const child of children) nameSlots(child, `${path}.${child.name}`, field);
  }

  for (const field of root.children) nameSlots(field, field.name, field);
  return slots;
}

function roleOf({ sheet, root, typeRow, groupRow, commentRow, titleRow }: Grid, row: number): string {
  if (row === root.row) return 'names';
  if (row === typeRow) return 'types';
  if (row === groupRow) return 'groups';
  if (row === titleRow) return 'title';
  if (/^##(var|\+|field)/i.test(textAt(sheet, row, 0))) return 'sub-names';
  return row === commentRow ? 'descriptions' : 'remarks';
}

function findBlocks(sheet: Sheet, grid: Grid): Block[] {
  // In GameFramework's layout, a "#" before the first field makes the row a comment.
  const isSwitchedOff = (row: number): boolean =>
    grid.layout === 'plain' && grid.root.from > 0 && textAt(sheet, row, 0).startsWith('#');
  const records = recordRows(grid).filter(([row]) => !isSwitchedOff(row!));
  const end = sheet.rows.findLastIndex((cells) => !isBlankRow(cells)) + 1;
  const blocks: Block[] = [];

  for (let row = 0, next = 0; row < end; row += blocks.at(-1)!.height) {
    const rows = records[next];
    if (rows?.[0] === row) {
      const height = rows.at(-1)! - row + 1;
      blocks.push({ kind: 'record', row, height, hasGaps: height > rows.length });
      next++;
    } else if (sheet.rows[row]?.every(isBlank) ?? true) blocks.push({ kind: 'blank', row, height: 1 });
    else if (row >= grid.firstDataRow) blocks.push({ kind: 'comment', row, height: 1 });
    else blocks.push({ kind: 'header', row, height: 1, role: roleOf(grid, row) });
  }
  return blocks;
}

export function outlineOf(saved: Sheet, findLayout: LayoutFinder): Outline {
  const layout = (saved.rows.length > 0 ? findLayout(saved) : undefined) ?? guessLayout(saved);
  const sheet = layout.grid.sheet.filledFrom ?? layout.grid.sheet;
  return { sheet, layout, slots: findSlots(sheet, layout.grid), blocks: findBlocks(sheet, layout.grid) };
}

export function heightOf({ blocks }: Outline): number {
  const last = blocks.at(-1);
  return last ? last.row + last.height : 0;
}

export const rowsOf = ({ row, height }: Block): number[] =>
  Array.from({ length: height }, (_, line) => row + line);
