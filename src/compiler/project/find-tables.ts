import { basename, dirname, extname, relative, sep } from 'node:path';
import { attempt, errorAt, refuse, show, warningAt, type Fault, type Place } from '../faults.ts';
import type { Files } from '../files.ts';
import type { TableDeclaration } from '../schema/declarations.ts';
import { joinName, splitName } from '../schema/schema.ts';
import { findHeader } from '../sheets/find-header.ts';
import type { Grid } from '../sheets/grid.ts';
import { readSheets, warnIfHidden } from '../sheets/read-sheets.ts';
import { isBlankRow, isBroken, placeIn, shownText, type Sheet } from '../sheets/sheet.ts';

// Tables that nothing declares: Luban's `#Name` files, and every sheet where there is no configuration.

const LAYOUTS = 'Expected ##var in A1, or a row of field names above a row of types such as int and string.';
const PASSED_OVER = 'This holds no table, and is passed over. Start its name with "_" to say so.';
/** What spreadsheet programs call a sheet that nobody has named. */
const UNNAMED_SHEET = /^(sheet|工作表|tabelle|feuil|hoja|foglio|planilha|лист|シート|시트) ?\d*$/i;

const stemOf = (file: string): string => basename(file, extname(file)).normalize();
const moduleOf = (file: string, dataFolder: string): string =>
  relative(dataFolder, dirname(file)).split(sep).join('.');

function declare(fullName: string, valueType: string, place: Place, comment = ''): TableDeclaration {
  const inputs = [{ path: place.file }];
  return {
    fullName,
    valueType,
    comment,
    place,
    inputs,
    hasSchemaInHeader: true,
    index: '',
    mode: 'map',
    group: '',
    output: '',
  };
}

/** `a/#b.Item.xlsx` is the table `a.b.TbItem`. Luban's `tableImporter` options can change that. */
export function importTable(
  file: string,
  dataFolder: string,
  xargs: Readonly<Record<string, string>>,
): TableDeclaration | undefined {
  const pattern = new RegExp(xargs['tableImporter.filePattern'] ?? String.raw`#([\w.-]+)(-.*)?$`);
  const [, written, comment = ''] = pattern.exec(stemOf(file)) ?? [];
  if (!written) return undefined;
  const format = (option: string, byDefault: string, name: string): string =>
    (xargs[`tableImporter.${option}`] ?? byDefault).replaceAll('{0}', name);
  const { module: inner, name } = splitName(written);
  const module = joinName(moduleOf(file, dataFolder), format('tableNamespaceFormat', '{0}', inner));
  return declare(
    joinName(module, format('tableNameFormat', 'Tb{0}', name)),
    joinName(module, format('valueTypeNameFormat', '{0}', name)),
    { file },
    comment.slice(1).trim(),
  );
}

/** The sheets of a file that are meant to be tables. `isAlone` says that the file was asked for by name. */
export function findTableSheets(files: Files, file: string, isAlone: boolean, faults: Fault[]): Sheet[] {
  const sheets = readSheets(files, file).filter(
    (sheet) => !/^[_#]/.test(sheet.name ?? '') && !sheet.rows.every(isBlankRow),
  );
  const isProse = (sheet: Sheet): boolean =>
    Boolean(sheet.isKeyValue) && sheet.rows.every((cells) => !cells || isBroken(cells[1]));
  if (isAlone && sheets.length === 0) refuse({ file, row: 1, column: 1 }, 'bad-header', LAYOUTS);
  if (isAlone || !sheets.some(isProse)) return sheets;
  faults.push(warningAt({ file }, 'ignored', PASSED_OVER));
  return [];
}

/** A sheet with no layout is an error, except beside others in a `#Name` file, where Luban passes it over. */
export function findGrids(
  sheets: readonly Sheet[],
  isImported: boolean,
  isType: (text: string) => boolean,
  faults: Fault[],
): Grid[] {
  const grids = sheets.map((sheet) => attempt(faults, () => findHeader(sheet, isType) ?? null));
  sheets.forEach((sheet, index) => {
    if (grids[index]) warnIfHidden(sheet, faults);
    if (grids[index] !== null) return;
    const advice = `If it holds only notes, start the ${sheet.name === undefined ? 'file' : 'sheet'}’s name with "_".`;
    faults.push(
      isImported && grids.some(Boolean)
        ? warningAt({ file: sheet.file, sheet: sheet.name }, 'ignored', PASSED_OVER)
        : errorAt(placeIn(sheet, 0, 0), 'bad-header', `${LAYOUTS} ${advice}`),
    );
  });
  return grids.flatMap((grid) => grid ?? []);
}

/** A table is named by its first row in the four-row layout, by its sheet if the file has several, else by its file. */
export function nameTable(
  { sheet, titleRow, key }: Grid,
  isOnlySheet: boolean,
  dataFolder: string,
): TableDeclaration {
  const place = placeIn(sheet, titleRow ?? 0, 0);
  const title =
    titleRow === undefined
      ? undefined
      : sheet.rows[titleRow]!.map((cell) => shownText(cell).trim()).find(Boolean);
  const name = title ?? (isOnlySheet || UNNAMED_SHEET.test(sheet.name!) ? stemOf(sheet.file) : sheet.name!);
  if (/[/\\:]|\.\.|^\P{L}*$/u.test(name) && !/^\d+$/.test(name)) {
    refuse(place, 'bad-schema', `Expected a table name of letters, digits and "_", found ${show(name)}.`);
  }
  const fullName = joinName(title ? '' : moduleOf(sheet.file, dataFolder), name).replace(
    /[^\p{L}\p{M}\p{N}_.-]+/gu,
    '_',
  );
  return { ...declare(fullName, fullName, place), index: key?.name ?? '' };
}
