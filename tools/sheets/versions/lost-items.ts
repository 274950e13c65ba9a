import { isRange, parseA1Ref, tokenize } from '@borgar/fx/xlsx';
import { isWithin, type Span } from '../axis.ts';
import { areaOf, WHOLE_SHEET, type Area } from '../xlsx/area.ts';
import { numberIn } from '../xlsx/move-drawings.ts';
import { rangeOf } from '../xlsx/references.ts';
import { attribute, findElement, findElements, textOf } from '../xlsx/xml.ts';
import { countResized, type AxisName, type LineMap, type SheetMaps } from './line-maps.ts';
import type { Compared } from './workbook-extras.ts';

// Compares items such as validations and named ranges. A range that only followed its cells is not a change.

/** Finds the maps of a sheet by its name. With no name, it gives those of the sheet that holds the items. */
export type MapFinder = (sheet: string | undefined) => SheetMaps | undefined;

interface Reference {
  readonly area: Area;
  readonly maps: SheetMaps | undefined;
  /** Whether a patch extends it over rows that are added right after it, as it does the range of a rule. */
  readonly mayGrow: boolean;
}

interface Item {
  readonly xml: string;
  /** The XML without its references. */
  readonly shape: string;
  readonly references: readonly Reference[];
}

/** Whether `to` can be what became of the span `from` of a reference. */
type SpanTest = (from: Span, to: Span, maps: SheetMaps, axis: AxisName, mayGrow: boolean) => boolean;

const AXES = ['rows', 'columns'] as const;
const IN_ATTRIBUTE = /(\s(?:sq)?ref="|\sval="(?=[^"]*\$))([^"]+)/g;
const IN_ELEMENT = /(<(?:\w+:)?(?:sqref|f|formula[12]?|definedName|\w+Formula)(?:\s[^>]*)?>)([^<]+)/g;
/** The far corner of a picture and a run of column widths are rewritten in several ways when rows or columns are added. */
const REWRITTEN = { rows: /row>\d+</g, columns: /col>\d+<| (?:min|max)="\d+"/g };

/** The top left cell of each picture or chart that moves with its cells. */
const findAnchoredCells = (xml: string): Area[] =>
  findElements(xml, 'twoCellAnchor|oneCellAnchor').flatMap((anchor): Area | [] => {
    const from = findElement(anchor, 'from');
    if (!from || attribute(anchor, 'editAs') === 'absolute') return [];
    const [row, column] = [numberIn(from, 'row'), numberIn(from, 'col')];
    return { rows: [row, row], columns: [column, column] };
  });

function parseItem(xml: string, findMaps: MapFinder): Item {
  const references: Reference[] = [];
  const takeReferences = (_: string, start: string, formula: string): string =>
    start +
    tokenize(textOf(`<f>${formula}</f>`))
      .map((token) => {
        const range = isRange(token) && rangeOf(token.value);
        if (!range) return token.value;
        const sheet = parseA1Ref(token.value)?.sheetName || undefined;
        references.push({
          area: areaOf(range),
          maps: findMaps(sheet),
          mayGrow: start.endsWith('ref="') || start.endsWith('sqref>'),
        });
        return JSON.stringify([sheet, range.$top, range.$left]);
      })
      .join('');
  const own = findMaps(undefined);
  const shape = AXES.reduce(
    (text, axis) => (own && countResized(own, axis) > 0 ? text.replace(REWRITTEN[axis], '') : text),
    xml.replace(IN_ATTRIBUTE, takeReferences).replace(IN_ELEMENT, takeReferences),
  );
  for (const area of findAnchoredCells(xml)) references.push({ area, maps: own, mayGrow: false });
  return { xml, shape, references };
}

function isSamePosition(map: LineMap, from: number, to: number): boolean {
  const kept = map.forward.get(from);
  if (kept === to) return true;
  const hasDrifted = isWithin(map.drift, to - from);
  // A sort leaves ranges where they are.
  if (from >= map.counts[0] || map.isReordered) return hasDrifted;
  // The end of a range moves to a neighbour if its line is removed.
  return kept === undefined && (isWithin(map.around(from), to) || from === to);
}

const follows =
  (name: keyof SheetMaps, growth: 'exactly' | 'or grows'): SpanTest =>
  (from, to, maps, axis, mayGrow) => {
    const map = maps[name][axis];
    const end = WHOLE_SHEET[axis][1];
    if (from[0] === 0 && to[0] === 0 && from[1] === end && to[1] === end) return true;
    if (!isSamePosition(map, from[0], to[0])) return false;
    const last = map.forward.get(from[1]) ?? Infinity;
    const hasGrown = growth === 'or grows' && mayGrow && to[1] > last && to[1] < map.around(from[1])[1];
    return hasGrown || isSamePosition(map, from[1], to[1]);
  };

const isCarried = follows('theirsToResult', 'or grows');

/** With no base to compare with, an end at or after the last old record may have drifted with the lines of either side. */
const isRoughlyCarried: SpanTest = (from, to, maps, axis, mayGrow) =>
  isCarried(from, to, maps, axis, mayGrow) ||
  (isSamePosition(maps.theirsToResult[axis], from[0], to[0]) &&
    from[1] >= maps.baseToTheirs[axis].forward.size - 1 &&
    Math.abs(to[1] - from[1]) <= countResized(maps, axis));

const matches = (from: Item, to: Item, test: SpanTest): boolean =>
  from.references.every(({ area, maps, mayGrow }, at) =>
    AXES.every((axis) => {
      const other = to.references[at]!.area[axis];
      return maps ? test(area[axis], other, maps, axis, mayGrow) : area[axis].join() === other.join();
    }),
  );

function indexItems(texts: readonly string[], findMaps: MapFinder) {
  const items = texts.map((xml) => parseItem(xml, findMaps));
  const byShape = new Map<string, { items: Item[]; start: number }>();
  for (const item of items) {
    if (!byShape.has(item.shape)) byShape.set(item.shape, { items: [], start: 0 });
    byShape.get(item.shape)!.items.push(item);
  }
  return {
    items,
    texts: new Set(texts),
    hasShape: ({ shape }: Item): boolean => byShape.has(shape),
    /** The versions list their items in much the same order, so a search starts at the last match. */
    has({ shape }: Item, accepts: (other: Item) => boolean): boolean {
      const group = byShape.get(shape);
      if (!group) return false;
      for (let tried = 0; tried < group.items.length; tried++) {
        if (accepts(group.items[group.start]!)) return true;
        group.start = (group.start + 1) % group.items.length;
      }
      return false;
    },
  };
}

/** Whether theirs added, changed or removed an item, and the result does not show it. */
export function hasLostItem(lists: Compared<readonly string[]>, findMaps: MapFinder): boolean {
  if (
    lists.theirs.length === (lists.base?.length ?? 0) &&
    lists.theirs.every((xml, at) => xml === lists.base![at])
  )
    return false;
  const base = indexItems(lists.base ?? [], findMaps);
  const theirs = indexItems(lists.theirs, findMaps);
  const result = indexItems(lists.result, findMaps);
  const [isKept, isKeptOrGrown] = [follows('baseToTheirs', 'exactly'), follows('baseToTheirs', 'or grows')];
  const isLeftOver = follows('baseToResult', 'or grows');

  function isMissing(item: Item): boolean {
    // If ours replaced or removed the item, it does not matter that it grew with their new rows.
    const isUnchanged = result.hasShape(item) ? isKept : isKeptOrGrown;
    if (base.texts.has(item.xml) || base.has(item, (old) => matches(old, item, isUnchanged))) return false;
    return !result.has(item, (found) =>
      matches(item, found, base.hasShape(item) ? isCarried : isRoughlyCarried),
    );
  }

  const isNotRemoved = (old: Item): boolean =>
    !theirs.texts.has(old.xml) &&
    !theirs.has(old, (item) => matches(old, item, isKeptOrGrown)) &&
    result.has(
      old,
      (found) =>
        matches(old, found, isLeftOver) && !theirs.has(found, (item) => matches(item, found, isCarried)),
    );

  return theirs.items.some(isMissing) || base.items.some(isNotRemoved);
}
