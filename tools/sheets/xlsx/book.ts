import { refuse, show, showSome, type SourceLocation } from '../../io/faults.ts';
import type { SheetPatch } from '../changes.ts';
import { planChanges, type Plan } from '../plan.ts';
import { openParts, type Link, type Parts } from './parts.ts';
import { parseWorksheet, type Worksheet } from './worksheet.ts';
import { attribute, decodeCharacters, findElements } from './xml.ts';

export interface BookSheet {
  readonly name: string;
  /** The calculation chain names a sheet by this. */
  readonly id: string | undefined;
  readonly part: string;
  readonly links: readonly Link[];
  readonly plan: Plan;
  readonly content: Worksheet;
}

/** A workbook that is being patched. */
export interface Book {
  readonly file: string;
  readonly parts: Parts;
  /** The name of the part that lists the sheets, and the parts that it links to. */
  readonly main: string;
  readonly links: readonly Link[];
  readonly sheets: readonly BookSheet[];
  /** Ignores case, as formulas do. */
  sheetNamed(name: string): BookSheet | undefined;
}

/** Sheets of other kinds, such as charts, have no cells. */
const WITH_CELLS = /^(worksheet|xlMacrosheet|xlIntlMacrosheet)$/;

/** The name of the part that lists the sheets. */
export function findMainPart(parts: Parts): string {
  const main = parts.linksOf('').find(({ type }) => type === 'officeDocument')?.part;
  if (!main?.endsWith('.xml')) throw new Error('it is in another format');
  return main;
}

export function openBook(bytes: Uint8Array, file: string, patches: readonly SheetPatch[]): Book {
  const parts = openParts(bytes, file);
  const main = findMainPart(parts);
  const links = parts.linksOf(main);

  const sheets = findElements(parts.read(main), 'sheet').map((element): BookSheet => {
    const name = decodeCharacters(attribute(element, 'name') ?? '');
    const link = links.find(({ id }) => id === attribute(element, String.raw`\w+:id`));
    if (!link) return refuse({ file, sheet: name }, 'unreadable', 'This sheet is damaged.');
    const changes = patches.flatMap((patch) => (patch.sheet === name ? patch.changes : []));
    const hasCells = WITH_CELLS.test(link.type);
    if (!hasCells && changes.length > 0)
      refuse({ file, sheet: name }, 'unwritable', 'This sheet has no cells.');
    return {
      name,
      id: attribute(element, 'sheetId'),
      part: link.part,
      links: parts.linksOf(link.part),
      plan: planChanges(changes, { file, sheet: name }),
      content: parseWorksheet(hasCells ? parts.read(link.part) : '<sheetData/>'),
    };
  });

  const names = sheets.map(({ name }) => name);
  for (const { sheet = '' } of patches) {
    if (!names.includes(sheet))
      refuse(
        { file },
        'unwritable',
        `There is no sheet ${show(sheet)}. Expected one of: ${showSome(names)}.`,
      );
  }
  const byName = new Map(sheets.map((sheet) => [sheet.name.toLowerCase(), sheet]));
  return { file, parts, main, links, sheets, sheetNamed: (name) => byName.get(name.toLowerCase()) };
}

export const partsOfType = (links: readonly Link[], type: string): string[] =>
  links.flatMap((link) => (link.type === type ? link.part : []));

export const locate = ({ file }: Book, { name }: BookSheet, row: number, column: number): SourceLocation => ({
  file,
  sheet: name,
  row: row + 1,
  column: column + 1,
});
