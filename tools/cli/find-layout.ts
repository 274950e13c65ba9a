import { findLocaleLayout } from '../locales/locale-layout.ts';
import type { LayoutFinder } from '../sheets/versions/outline.ts';
import { findTableLayout } from '../tables/headers/table-layout.ts';
import type { KeyFinder } from '../tables/project/declared-keys.ts';

/** Finds the layout of a table or a locale sheet. `findKey` looks up the sheets of `file`, wherever they were read. */
export function createLayoutFinder(file: string, findKey: KeyFinder): LayoutFinder {
  return (sheet) => {
    const table = findTableLayout(sheet);
    if (table?.grid.layout === 'luban') return { ...table, key: findKey(file, sheet.name) };
    if (table?.grid.typeRow === 1) return table;
    const locale = findLocaleLayout(sheet);
    if (!table || !locale) return table ?? locale;
    // A row of texts far below the names may look like types, and a field's name may look like a language.
    const { root, typeRow = 0 } = table.grid;
    return root.row === locale.grid.root.row && typeRow <= root.row + 2 ? table : locale;
  };
}
