import { attempt, cellName, refuse } from '../../io/faults.ts';
import { dateText } from '../changes.ts';
import { formulaAt, locationIn, textAt, type Cell, type Sheet } from '../sheet.ts';
import type { ShiftFinder } from './arrangement.ts';
import { chooseKey } from './choose-key.ts';
import { trackColumns } from './match-columns.ts';
import { compareRecords, trackBlocks } from './match-rows.ts';
import { moveFormula } from './move-formula.ts';
import { contentOf, outlineOf, rowsOf, type Block, type LayoutFinder, type Outline } from './outline.ts';
import type { Resemblance } from './resemblance.ts';
import { mapVersions, type Side, type Track, type Tracks, type Version, type Versions } from './tracks.ts';

/** A row or a column, by its position in each version. */
export type Line = Track<number>;

/** The value of a cell in full, which the cell's number format may not show. */
function fullText(cell: Cell): string {
  if (typeof cell !== 'object' || cell.kind !== 'date') return contentOf(cell);
  return cell.wall === undefined ? String(cell.value) : dateText(new Date(cell.wall));
}

/** Three versions of one sheet, with each row and column followed through them. */
export class Alignment {
  readonly outlines: Versions<Outline>;
  readonly columns: Tracks<number>;
  readonly blocks: Tracks<Block>;
  readonly sheets: Track<Sheet>;
  /** Undefined for a text file. */
  readonly name: string | undefined;
  readonly #key: readonly Line[];
  readonly #findShifts: ShiftFinder;
  readonly #resemblances: { [side in Side]?: Resemblance } = {};

  /** `findShifts` puts the formulas of all versions in the same terms. */
  constructor(sheets: Track<Sheet>, findLayout: LayoutFinder, findShifts: ShiftFinder) {
    const { file, name } = sheets[versionWith(sheets)]!;
    const empty: Sheet = { file, name, rows: [], merges: [] };
    // A sheet whose header was already unreadable in the base, such as one of notes, is taken as plain rows.
    const readable = attempt([], () => outlineOf(sheets.base ?? empty, findLayout));
    const finder = readable ? findLayout : () => undefined;
    const base = readable ?? outlineOf(sheets.base!, finder);
    this.sheets = sheets;
    this.name = name;
    this.#findShifts = findShifts;
    this.outlines = mapVersions((version) =>
      sheets[version] === sheets.base ? base : outlineOf(sheets[version] ?? empty, finder),
    );
    this.columns = trackColumns(this.outlines);
    this.#key = chooseKey(this.outlines, this.columns.all);
    this.blocks = trackBlocks(this.outlines, this.columns.all, this.#key);
  }

  get hasKey(): boolean {
    return this.#key.length > 0;
  }

  /** Whether the records of the sheet are its columns. Refuses sides that differ in this. */
  get isSideways(): boolean {
    const { ours, theirs } = this.outlines;
    const [first, last = first] = [ours, theirs].filter(({ blocks }) => blocks.length > 0);
    if (!first?.sheet.transposedFrom !== !last?.sheet.transposedFrom)
      refuse(locationIn(ours.sheet, 0, 0), 'unsupported', 'This sheet runs sideways on only one side.');
    return first?.sheet.transposedFrom !== undefined;
  }

  cellAt(version: Version, row: number | undefined, column: Line): Cell {
    return this.outlines[version].sheet.rows[row ?? -1]?.[column[version] ?? -1];
  }

  formulaAt(version: Version, row: number | undefined, column: Line): string | undefined {
    const { sheet } = this.outlines[version];
    return sheet.formulas && formulaAt(sheet, row ?? -1, column[version] ?? -1);
  }

  /** A formula with its `=`, or the value. */
  textAt(version: Version, row: number | undefined, column: Line): string {
    const formula = this.formulaAt(version, row, column);
    return formula === undefined ? fullText(this.cellAt(version, row, column)) : `=${formula}`;
  }

  #alignedFormula(version: Version, formula: string): string {
    const own = this.outlines[version].sheet.name;
    return moveFormula(formula, (sheet = own) => this.#findShifts(version, sheet));
  }

  /**
   * Whether two versions have the same in a cell. A row or column that a version lacks is blank in it. Formulas are the
   * same if they refer to the same records, whatever their results.
   */
  isSame(first: Version, second: Version, row: Line, column: Line): boolean {
    const formula = this.formulaAt(first, row[first], column);
    const otherFormula = this.formulaAt(second, row[second], column);
    if (formula !== undefined && otherFormula !== undefined)
      return (
        formula === otherFormula ||
        this.#alignedFormula(first, formula) === this.#alignedFormula(second, otherFormula)
      );
    if (formula !== otherFormula) return false;
    const one = this.cellAt(first, row[first], column);
    const other = this.cellAt(second, row[second], column);
    return one === other || contentOf(one) === contentOf(other);
  }

  /** Whether the sides have records with one key that are not equal, and may be about different things. */
  isKeyContested(track: Track<Block>): boolean {
    const { base, ours, theirs } = track;
    if (!this.hasKey || ours?.kind !== 'record' || !theirs) return false;
    const rows = rowsOfTrack(track);
    const isChanged = (side: Side): boolean =>
      this.changedColumns(side, rows).length > 0 ||
      this.columns.all.some(
        (column) => column.base === undefined && this.textOfRows(side, rows[side], column),
      );
    const isMismatch = (side: Side): boolean =>
      this.changedColumns(side, rows).length > 0 &&
      (this.#resemblances[side] ??= compareRecords(
        this.outlines,
        ['base', side],
        this.columns.all,
        this.#key,
      )).isMismatch(base!, track[side]!);
    if (base && !(isChanged('theirs') && isChanged('ours') && (isMismatch('ours') || isMismatch('theirs'))))
      return false;
    return this.#differingColumns('ours', 'theirs', rows, this.columns.all).length > 0;
  }

  /** The columns that both versions have, and in which these rows differ. */
  changedColumns(side: Version, rows: Track<readonly number[]>, columns = this.columns.all): Line[] {
    return this.#differingColumns('base', side, rows, columns);
  }

  #differingColumns(
    first: Version,
    second: Version,
    rows: Track<readonly number[]>,
    columns: readonly Line[],
  ): Line[] {
    const [before = [], after = []] = [rows[first], rows[second]];
    const lines = Array.from(before.length > after.length ? before : after, (_, at) => ({
      [first]: before[at],
      [second]: after[at],
    }));
    return columns.filter(
      (column) =>
        column[first] !== undefined &&
        column[second] !== undefined &&
        lines.some((line) => !this.isSame(first, second, line, column)),
    );
  }

  /** The cells of a column in several rows, as one text. */
  textOfRows(version: Version, rows: readonly number[], column: Line): string {
    const texts = rows.map((row) => this.textAt(version, row, column));
    return texts.slice(0, texts.findLastIndex(Boolean) + 1).join('\n');
  }

  /** The name of a column, or its letter if it has none. */
  fieldName(column: Line): string {
    const version = versionWith(column);
    const { slots, sheet } = this.outlines[version];
    const at = column[version]!;
    if (slots[at]!.name !== undefined) return slots[at]!.name;
    return sheet.transposedFrom
      ? `row ${at + 1}`
      : `column ${cellName({ file: '', row: 1, column: at + 1 })!.slice(0, -1)}`;
  }

  /** Such as `id=3`, `stage=1, wave=2`, `row 7` or `header (types)`. */
  recordName(track: Track<Block>): string {
    const version = versionWith(track);
    const { kind, role, row } = track[version]!;
    const { sheet } = this.outlines[version].layout.grid;
    if (kind === 'header') return `header (${role})`;
    const place = `${sheet.transposedFrom ? 'column' : 'row'} ${row + 1}`;
    if (kind !== 'record') return `comment in ${place}`;
    const values = this.#key.map((column) => textAt(sheet, row, column[version] ?? -1));
    if (!values.some(Boolean)) return place;
    return this.#key.map((column, at) => `${this.fieldName(column)}=${values[at]}`).join(', ');
  }
}

/** The first version that has an item, of ours, theirs and the base. */
export const versionWith = (track: Track<unknown>): Version =>
  (['ours', 'theirs'] as const).find((side) => track[side] !== undefined) ?? 'base';

export const rowsOfTrack = (track: Track<Block>): Versions<number[]> =>
  mapVersions((version) => (track[version] ? rowsOf(track[version]) : []));
