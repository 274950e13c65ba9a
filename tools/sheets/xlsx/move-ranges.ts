import type { Axis } from '../axis.ts';
import type { Plan } from '../plan.ts';
import { areaAround, isReshaped, moveAreaList, parseArea, parseAreaList, type Resize } from './area.ts';
import type { BookSheet } from './book.ts';
import { moveAnchors } from './move-drawings.ts';
import { firstKept, moveMerges } from './merges.ts';
import { createCopier, type MoveFormula } from './references.ts';
import {
  attribute,
  findElement,
  replaceElements,
  replaceTexts,
  textOf,
  tidyList,
  withAttribute,
} from './xml.ts';

// Moves what a worksheet says about ranges of its cells, outside its rows.

/** Lists that must not be empty, with the name of their items. Inner lists come first. */
const LISTS = [
  ['dataValidations', 'dataValidation'],
  ['conditionalFormattings', 'conditionalFormatting'],
  ['hyperlinks', 'hyperlink'],
  ['protectedRanges', 'protectedRange'],
  ['ignoredErrors', 'ignoredError'],
  ['cellWatches', 'cellWatch'],
  ['sparklineGroup', 'sparkline'],
  ['sparklineGroups', 'sparklineGroup'],
] as const;

/** Moves the ranges in one attribute of these elements, and removes an element whose cells are all removed. */
export const moveRanges = (
  xml: string,
  elements: string,
  name: string,
  plan: Plan,
  resize?: Resize,
): string =>
  replaceElements(xml, elements, (element) => {
    const list = attribute(element, name);
    if (!list) return element;
    const moved = moveAreaList(list, plan, resize);
    return moved && withAttribute(element, name, moved);
  });

export function moveFilters(xml: string, plan: Plan): string {
  const renumbered = replaceElements(xml, 'autoFilter', (filter) => {
    const columns = parseArea(attribute(filter, 'ref'))?.columns;
    if (!columns) return filter;
    return replaceElements(filter, 'filterColumn', (element) => {
      const column = plan.columns.move(columns[0] + Number(attribute(element, 'colId')));
      return column === undefined
        ? ''
        : withAttribute(element, 'colId', column - plan.columns.shift(columns[0]));
    });
  });
  return ['sortCondition', 'sortState', 'autoFilter'].reduce(
    (moved, name) => moveRanges(moved, name, 'ref', plan, 'growSpan'),
    renumbered,
  );
}

/** A validation, a conditional format or a sparkline. Newer kinds have their ranges in an element. */
function moveRule(rule: string, sheet: BookSheet, moveFormula: MoveFormula): string {
  const { plan } = sheet;
  const inAttribute = attribute(rule, 'sqref');
  const list = inAttribute ?? textOf(findElement(rule, 'sqref') ?? '<sqref/>');
  const areas = parseAreaList(list);
  if (areas.length === 0) return rule;
  const isSparkline = /^<[\w:]*sparkline/.test(rule);
  const moved = moveAreaList(list, plan, isSparkline ? 'moveSpan' : 'growSpan');
  if (!moved) return '';

  // Its formulas are written for its top left cell, which may be another one after the patch. So they are copied to a
  // cell that stays, moved with that, and copied from there.
  const [before, after] = [areaAround(areas), areaAround(parseAreaList(moved))];
  const firstOf = (side: 'rows' | 'columns'): number =>
    areas.reduce(
      (least, area) => Math.min(least, firstKept(plan[side], area[side]) ?? least),
      before[side][1],
    );
  const [row, column] = [firstOf('rows'), firstOf('columns')];
  const change = (formula: string): string => {
    const kept = moveFormula(createCopier(formula)(row - before.rows[0], column - before.columns[0]), sheet);
    return createCopier(kept)(
      after.rows[0] - plan.rows.shift(row),
      after.columns[0] - plan.columns.shift(column),
    );
  };
  const withFormulas = replaceElements(
    replaceTexts(rule, inAttribute ? 'formula[12]?' : 'f', change),
    'cfvo',
    (limit) =>
      attribute(limit, 'val') ? withAttribute(limit, 'val', change(attribute(limit, 'val')!)) : limit,
  );
  return inAttribute
    ? withAttribute(withFormulas, 'sqref', moved)
    : replaceTexts(withFormulas, 'sqref', () => moved);
}

/** The number of rows or columns above a line between two of them, after the patch. */
const moveLine = (axis: Axis, count: number): number =>
  count > 0 ? (axis.moveSpan([0, count - 1])?.[1] ?? -1) + 1 : 0;

function moveFrozenPane(pane: string, plan: Plan): string {
  if (!attribute(pane, 'state')?.startsWith('frozen')) return pane;
  return (
    [
      ['ySplit', plan.rows],
      ['xSplit', plan.columns],
    ] as const
  ).reduce(
    (moved, [name, axis]) => {
      const count = Number(attribute(pane, name) ?? 0);
      return count > 0 ? withAttribute(moved, name, moveLine(axis, count)) : moved;
    },
    withAttribute(pane, 'topLeftCell', moveAreaList(attribute(pane, 'topLeftCell') ?? '', plan) || undefined),
  );
}

const moveBreaks = (xml: string, name: string, axis: Axis): string =>
  replaceElements(xml, name, (list) =>
    replaceElements(list, 'brk', (line) =>
      withAttribute(line, 'id', moveLine(axis, Number(attribute(line, 'id') ?? 0))),
    ),
  );

export function moveSheetRanges(sheet: BookSheet, moveFormula: MoveFormula): void {
  const { content, plan } = sheet;
  // These may refer to other sheets, so they can change although this sheet does not.
  let tail = replaceElements(content.tail, 'dataValidation|conditionalFormatting|sparkline', (rule) =>
    moveRule(rule, sheet, moveFormula),
  );
  if (isReshaped(plan)) {
    content.head = replaceElements(
      moveRanges(content.head, 'dimension', 'ref', plan, 'growSpan'),
      'pane',
      (pane) => moveFrozenPane(pane, plan),
    );
    tail = moveRanges(tail, 'hyperlink', 'ref', plan);
    tail = moveRanges(tail, 'cellWatch', 'r', plan);
    tail = moveRanges(tail, 'protectedRange|ignoredError', 'sqref', plan);
    tail = moveBreaks(moveBreaks(tail, 'rowBreaks', plan.rows), 'colBreaks', plan.columns);
    tail = moveAnchors(moveFilters(moveMerges(tail, sheet), plan), plan);
    tail = LISTS.reduce((xml, [list, item]) => tidyList(xml, list, item), tail);
    tail = tidyList(tail.replace(/<((?:\w+:)?ext)\b[^>]*>\s*<\/\1>/g, ''), 'extLst', 'ext');
  }
  content.tail = tail;
}
