import type { Plan } from '../plan.ts';
import { attribute, findElement, replaceElements, replaceTexts, textOf } from './xml.ts';

type Corner = readonly [row: number, column: number];

export const numberIn = (xml: string, name: string): number =>
  Number(textOf(findElement(xml, name) ?? '<none/>'));

/** Moves the anchors of pictures, charts and controls. */
export const moveAnchors = (xml: string, { rows, columns }: Plan): string =>
  replaceElements(xml, 'twoCellAnchor|oneCellAnchor|anchor', (anchor) => {
    const [behaviour, from] = [attribute(anchor, 'editAs'), findElement(anchor, 'from')];
    if (behaviour === 'absolute' || !from) return anchor;
    const [top, left] = [numberIn(from, 'row'), numberIn(from, 'col')];
    const move = ([row, column]: Corner): Corner =>
      // `oneCell` moves with its first cell and keeps its size.
      behaviour === 'oneCell'
        ? [row + rows.shift(top) - top, column + columns.shift(left) - left]
        : [rows.shift(row), columns.shift(column)];
    return replaceElements(anchor, 'from|to', (corner) => {
      const [row, column] = move([numberIn(corner, 'row'), numberIn(corner, 'col')]);
      return replaceTexts(
        replaceTexts(corner, 'row', () => row),
        'col',
        () => column,
      );
    });
  });

/** Moves the boxes of notes and the shapes of form controls, which are in the older VML format. */
export const moveShapes = (xml: string, plan: Plan): string =>
  replaceElements(xml, 'shape', (shape) => {
    const isNote = findElement(shape, 'Row') !== undefined;
    const [row, column] = [numberIn(shape, 'Row'), numberIn(shape, 'Column')];
    const [toRow, toColumn] = [plan.rows.move(row), plan.columns.move(column)];
    const moveRow = (at: number): number => (isNote ? at + toRow! - row : plan.rows.shift(at));
    const moveColumn = (at: number): number => (isNote ? at + toColumn! - column : plan.columns.shift(at));
    if (isNote && (toRow === undefined || toColumn === undefined)) return '';

    // An anchor lists a column, an offset, a row and an offset for each of two corners.
    const moves = [moveColumn, Number, moveRow, Number];
    const anchored = replaceTexts(shape, 'Anchor', (anchor) => {
      let index = 0;
      return anchor.replace(/-?\d+/g, (number) => String(Math.max(0, moves[index++ % 4]!(Number(number)))));
    });
    return replaceTexts(
      replaceTexts(anchored, 'Row', () => moveRow(row)),
      'Column',
      () => moveColumn(column),
    );
  });
