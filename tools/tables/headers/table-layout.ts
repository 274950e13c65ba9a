import { attempt } from '../../io/faults.ts';
import { textAt, type Sheet } from '../../sheets/sheet.ts';
import type { Layout } from '../../sheets/versions/outline.ts';
import { looksLikeType } from '../definitions/parse-type.ts';
import { findHeader, findMarkerRow } from './find-header.ts';
import { toOwnType } from './game-framework.ts';

const isBuiltIn = (text: string): boolean => looksLikeType(text, () => false);

/** The layout of a table's sheet, from its header alone. Undefined if it has none. */
export function findTableLayout(sheet: Sheet): Layout | undefined {
  if (sheet.isKeyValue || findMarkerRow(sheet) !== undefined) return { grid: findHeader(sheet, isBuiltIn)! };
  const grid = attempt([], () => findHeader(sheet, isBuiltIn));
  if (!grid) return undefined;
  // A row of texts may hold a word such as "text" or "long", so one type alone does not make a table.
  const hasType = ({ from }: { from: number }): boolean =>
    isBuiltIn(toOwnType(textAt(sheet, grid.typeRow, from)));
  const { children } = grid.root;
  const isTable = (grid.key && hasType(grid.key)) || children.filter(hasType).length * 2 > children.length;
  return isTable ? { grid } : undefined;
}
