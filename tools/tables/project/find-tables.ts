import { dirname, relative, sep } from 'node:path';
import { refuse, show, warningAt, type Fault, type SourceLocation } from '../../io/faults.ts';
import type { TableDeclaration } from '../definitions/declarations.ts';
import { joinName, splitName } from '../definitions/definitions.ts';
import type { Grid } from '../../sheets/grid.ts';
import { headerTextAt } from '../headers/header-text.ts';
import { filledTexts } from '../headers/name-row.ts';
import { isBlank, isBlankRow, locationIn } from '../../sheets/sheet.ts';
import { UNNAMED_SHEET } from '../../sheets/survey.ts';
import { stemOf } from './find-sheets.ts';

// Finds undeclared tables: Luban's `#Name` files, and every sheet of a project with no configuration.

const WORDS = /^[\p{L}\p{M}\p{N}_. -]+$/u;
/** A title that looks like a path. It counts as a name, so that it is reported as an invalid one. */
const PATH = /^[!-~]*[/\\:][!-~]*$/;
const IDENTIFIER = /^[a-z][\w.]*$/i;

const moduleOf = (file: string, dataFolder: string): string =>
  relative(dataFolder, dirname(file)).split(sep).join('.');

function declare(
  fullName: string,
  valueType: string,
  location: SourceLocation,
  comment = '',
): TableDeclaration {
  const inputs = [{ path: location.file }];
  return {
    fullName,
    valueType,
    comment,
    location,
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

/** The table name in the title row of the four-row layout. A heading such as `Items of the shop (v3)` is not a name. */
function readTitle({ sheet, titleRow, root }: Grid, otherName: string, faults: Fault[]): string | undefined {
  if (titleRow === undefined) return undefined;
  const column = sheet.rows[titleRow]!.findIndex((cell) => !isBlank(cell));
  const title = headerTextAt(sheet, titleRow, column, 'a table name');
  const below = isBlankRow(sheet.rows[titleRow + 1]) ? 0 : filledTexts(sheet, titleRow + 1).length;
  if (below >= Math.min(2, root.children.length))
    return WORDS.test(title) || PATH.test(title) ? title : undefined;
  // With no descriptions beneath it, only a single word can be meant as a name.
  if (!IDENTIFIER.test(title)) return undefined;
  if (title.toLowerCase() !== otherName.toLowerCase()) {
    const message = `${show(title)} names this table. If it is only a heading, start it with //. If it is the name, add descriptions in the next row.`;
    faults.push(warningAt(locationIn(sheet, titleRow, 0), 'bad-header', message));
  }
  return title;
}

/** A table is named by its first row in the four-row layout, by its sheet if the file has several, else by its file. */
export function nameTable(
  grid: Grid,
  isOnlySheet: boolean,
  dataFolder: string,
  faults: Fault[],
): TableDeclaration {
  const { sheet, titleRow, key } = grid;
  const location = locationIn(sheet, titleRow ?? 0, 0);
  const otherName = isOnlySheet || UNNAMED_SHEET.test(sheet.name!) ? stemOf(sheet.file) : sheet.name!;
  const title = readTitle(grid, otherName, faults);
  const name = title ?? otherName;
  if (/[/\\:]|\.\.|^\P{L}*$/u.test(name) && !/^\d+$/.test(name)) {
    refuse(location, 'bad-schema', `Expected a table name of letters, digits and "_", found ${show(name)}.`);
  }
  const fullName = joinName(title ? '' : moduleOf(sheet.file, dataFolder), name).replace(
    /[^\p{L}\p{M}\p{N}_.-]+/gu,
    '_',
  );
  return { ...declare(fullName, fullName, location), index: key?.name ?? '' };
}
