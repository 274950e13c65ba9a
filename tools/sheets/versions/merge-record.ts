import type { Column } from '../grid.ts';
import { rowsOfTrack, versionWith, type Alignment, type Line } from './alignment.ts';
import type { Decide } from './conflicts.ts';
import { trackLines } from './match-rows.ts';
import type { Block } from './outline.ts';
import { mapVersions, VERSIONS, type Side, type Track, type Versions } from './tracks.ts';

/** Where a merged cell comes from. It is blank if that side lacks the row or the column. */
export interface Origin {
  readonly side: Side;
  readonly row: number | undefined;
}

/** A row of the merged sheet. Its cells are those of our row, or of theirs if ours has none, except for `origins`. */
export interface MergedRow extends Line {
  readonly origins?: ReadonlyMap<Line, Origin>;
  /** Tells apart the rows of one record that neither side has. */
  readonly extra?: string;
  /** Set for the rows of a record after its first. */
  readonly continues?: boolean;
  /** Set for the rows of a record that is in conflict as a whole. */
  readonly isContested?: boolean;
  /** The text of a row that marks a conflict. */
  readonly marker?: string;
  /** Set for the second version of a row with a conflict. */
  readonly copyOf?: Line;
}

export function originOf(row: MergedRow, column: Line): Origin {
  const side = row.ours === undefined ? 'theirs' : 'ours';
  return row.origins?.get(column) ?? { side, row: row[side] };
}

const copyRecord = (rows: Versions<number[]>, side: Side): MergedRow[] =>
  rows[side].map((row, at) => ({ base: rows.base[at], [side]: row, ...(at > 0 && { continues: true }) }));

/** Merges the rows of a sheet, one record at a time. */
export function createRecordMerger(
  alignment: Alignment,
  columns: readonly Line[],
  decide: Decide,
): (track: Track<Block>) => MergedRow[] {
  let current: Track<Block>;

  /** The side whose cell is kept. */
  function mergeCell(line: Line, column: Line): Side {
    if (column.ours === undefined || column.theirs === undefined) return versionWith(column) as Side;
    if (alignment.isSame('base', 'theirs', line, column)) return 'ours';
    if (alignment.isSame('ours', 'theirs', line, column)) return 'ours';
    if (alignment.isSame('base', 'ours', line, column)) return 'theirs';
    const texts = mapVersions((version) => alignment.textAt(version, line[version], column));
    const base = line.base === undefined || column.base === undefined ? undefined : texts.base;
    const names = { record: alignment.recordName(current), field: alignment.fieldName(column) };
    return decide({ kind: 'cell', ...names, ...texts, base }, line) as Side;
  }

  /** Decides rows that one side removed. Unless the other side changed them, they are left out. */
  function isKept(kind: 'record' | 'cell', rows: Versions<number[]>, among: readonly Line[]): boolean {
    const side = rows.ours.length > 0 ? 'ours' : 'theirs';
    const changed = alignment.changedColumns(side, rows, among);
    if (changed.length === 0) return false;
    const textIn = (version: 'base' | Side): string =>
      changed.map((column) => alignment.textOfRows(version, rows[version], column)).join(', ');
    const field = changed.map((column) => alignment.fieldName(column)).join(', ');
    const record = alignment.recordName(current);
    return decide({ kind, record, field, base: textIn('base'), [side]: textIn(side) }, rows.base) === side;
  }

  function mergeRow(line: Line): MergedRow {
    let origins: Map<Line, Origin> | undefined;
    for (const column of columns)
      if (mergeCell(line, column) === 'theirs')
        (origins ??= new Map()).set(column, { side: 'theirs', row: line.theirs });
    return origins ? { ...line, origins } : line;
  }

  const mergeLine = (line: Line, group: readonly Line[]): Origin[] =>
    group.map((column) => mergeCell(line, column)).map((side) => ({ side, row: line[side] }));

  const copyLine = (side: Side, row: number | undefined, group: readonly Line[]): Origin[] =>
    group.map(() => ({ side, row }));

  function mergeByPosition(rows: Versions<number[]>, group: readonly Line[]): Origin[][] {
    const length = Math.max(rows.ours.length, rows.theirs.length);
    const lines = Array.from({ length }, (_, at) => mapVersions((version) => rows[version][at]));
    return lines.map((line) => mergeLine(line, group));
  }

  function takeOneSide(rows: Versions<number[]>, group: readonly Line[], field: string): Origin[][] {
    const texts = mapVersions((version) =>
      rows[version]
        .map((row) => group.map((column) => alignment.textAt(version, row, column)).join(', '))
        .join('\n'),
    );
    const record = alignment.recordName(current);
    const side =
      texts.ours === texts.theirs ? 'ours' : (decide({ kind: 'cell', record, field, ...texts }) as Side);
    return rows[side].map((row) => copyLine(side, row, group));
  }

  /** Merges a field that spans rows. If `isNested`, a row is not one whole element. */
  function mergeList(
    all: Versions<number[]>,
    group: readonly Line[],
    field: string,
    isNested: boolean,
  ): Origin[][] {
    const rows = mapVersions((version) => {
      const isFilled = (row: number): boolean =>
        group.some((column) => alignment.textAt(version, row, column));
      return all[version].slice(0, all[version].findLastIndex(isFilled) + 1);
    });
    const isChanged = (side: Side): boolean =>
      alignment.changedColumns(side, rows, group).length > 0 ||
      group.some((column) => column.base === undefined && column[side] !== undefined);
    if (!isChanged('ours') || !isChanged('theirs')) return mergeByPosition(rows, group);

    const { all: lines, hasOrderConflict } = trackLines(alignment.outlines, group, rows);
    const staysInPlace = (line: Line, at: number): boolean =>
      VERSIONS.every((version) => line[version] === rows[version][at] && line[version] !== undefined);
    if (hasOrderConflict || !current.base || (isNested && !lines.every(staysInPlace)))
      return takeOneSide(rows, group, field);
    return lines.flatMap((line) => {
      if (line.ours !== undefined && line.theirs !== undefined) return [mergeLine(line, group)];
      const side = versionWith(line) as Side;
      const own = mapVersions((version) => (line[version] === undefined ? [] : [line[version]]));
      return line.base === undefined || isKept('cell', own, group) ? [copyLine(side, line[side], group)] : [];
    });
  }

  const spansRows = (column: Column): boolean =>
    column.isMultiRow === true || column.children.some(spansRows);
  const lists = new Map<string, { group: Line[]; isNested: boolean }>();
  const singles: Line[] = [];
  for (const column of columns) {
    const version = versionWith(column);
    const { field } = alignment.outlines[version].slots[column[version]!]!;
    if (!field || !spansRows(field)) singles.push(column);
    else if (lists.has(field.name)) lists.get(field.name)!.group.push(column);
    else lists.set(field.name, { group: [column], isNested: field.children.some(spansRows) });
  }

  function mergeRows(rows: Versions<number[]>): MergedRow[] {
    const parts = VERSIONS.some((version) => current[version]?.hasGaps)
      ? [{ group: columns, lines: mergeList(rows, columns, [...lists.keys()].join(', '), true) }]
      : [
          { group: singles, lines: mergeByPosition(rows, singles) },
          ...Array.from(lists, ([field, { group, isNested }]) => ({
            group,
            lines: mergeList(rows, group, field, isNested),
          })),
        ];
    const length = Math.max(...parts.map(({ lines }) => lines.length));
    const merged = Array.from({ length }, (_, at) => ({
      ...mapVersions((version) => rows[version][at]),
      extra: `${rows.ours[0]} ${at}`,
      continues: at > 0,
      origins: new Map(
        parts.flatMap(({ group, lines }) =>
          group.map((column, index): [Line, Origin] => [
            column,
            lines[at]?.[index] ?? { side: 'ours', row: undefined },
          ]),
        ),
      ),
    }));
    const isFilled = ({ origins }: (typeof merged)[number]): boolean =>
      Array.from(origins).some(([column, { side, row }]) => alignment.textAt(side, row, column));
    return merged.slice(0, Math.max(1, merged.findLastIndex(isFilled) + 1));
  }

  /** Takes the record of one side, or of both, with no cell of the other. */
  function takeWhole(rows: Versions<number[]>): MergedRow[] {
    const textIn = (side: Side): string =>
      columns
        .map((column) => alignment.textOfRows(side, rows[side], column))
        .filter(Boolean)
        .join(', ');
    const record = alignment.recordName(current);
    const choice = decide(
      { kind: 'key', record, ours: textIn('ours'), theirs: textIn('theirs') },
      rows.ours[0],
    );
    if (choice === 'both')
      return [...copyRecord(rows, 'ours'), ...copyRecord({ ...rows, base: [] }, 'theirs')];
    return rows[choice].map((row, at) => ({
      ...mapVersions((version) => rows[version][at]),
      continues: at > 0,
      isContested: true,
      origins: new Map(columns.map((column) => [column, { side: choice, row }])),
    }));
  }

  return (track) => {
    current = track;
    if (alignment.isKeyContested(track)) return takeWhole(rowsOfTrack(track));
    const { base, ours, theirs } = track;
    if (ours?.height === 1 && theirs?.height === 1 && (base?.height ?? 1) === 1)
      return [mergeRow({ base: base?.row, ours: ours.row, theirs: theirs.row })];
    const rows = rowsOfTrack(track);
    if (ours && theirs) return mergeRows(rows);
    if (base && !isKept('record', rows, alignment.columns.all)) return [];
    return copyRecord(rows, versionWith(track) as Side);
  };
}
