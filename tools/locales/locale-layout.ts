import { attempt } from '../io/faults.ts';
import { rootOf } from '../sheets/grid.ts';
import type { Sheet } from '../sheets/sheet.ts';
import { gridWithNamesIn, type Layout } from '../sheets/versions/outline.ts';
import { findLocaleHeader, namedKey, unnamedKey, type KeyFinder } from './header.ts';
import { createLanguageFinder, type LanguageFinder } from './language-names.ts';

/** A finder is slow to list the names of all languages, so one serves every sheet. */
let sharedFinder: LanguageFinder | undefined;

/** The layout of a locale sheet. Undefined if it has no header of a key and languages. */
export function findLocaleLayout(sheet: Sheet): Layout | undefined {
  const findLanguage = (sharedFinder ??= createLanguageFinder());
  const findWith = (findKey: KeyFinder) =>
    attempt([], () => findLocaleHeader(sheet, findKey, findLanguage, []));
  const header = findWith(namedKey) ?? findWith(unnamedKey);
  if (!header) return undefined;
  const { row, keyColumn } = header;
  const grid = gridWithNamesIn(sheet, row);
  const named = grid.root.children.find(({ from }) => from === keyColumn);
  const key = named ?? { name: 'key', row, from: keyColumn, to: keyColumn, children: [] };
  return { grid: { ...grid, key, root: named ? grid.root : rootOf([key, ...grid.root.children], row) } };
}
