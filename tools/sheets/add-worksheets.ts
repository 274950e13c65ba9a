import { posix } from 'node:path';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { openBook } from './xlsx/book.ts';
import { escapeXml, findElement, prefixOf } from './xlsx/xml.ts';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`;
const WORKSHEET_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml';
const EMPTY_WORKSHEET = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n<worksheet xmlns="${SCHEMAS}/spreadsheetml/2006/main"><sheetData/></worksheet>`;

/** Returns the workbook with empty sheets of these names at its end. */
export function addWorksheets(bytes: Uint8Array, file: string, names: readonly string[]): Uint8Array {
  if (names.length === 0) return bytes;
  const { parts, main, sheets } = openBook(bytes, file, []);
  const folder = posix.dirname(main);
  const prefix = prefixOf(findElement(parts.read(main), 'sheets')!);
  const append = (part: string, list: string, element: string): void =>
    parts.edit(part, (xml) => xml.replace(`</${list}>`, (end) => element + end));
  const added: Record<string, Uint8Array> = {};
  let id = Math.max(
    ...sheets.flatMap((sheet) => [Number(sheet.id ?? 0), Number(/\d+/.exec(sheet.part)?.[0] ?? 0)]),
  );

  for (const name of names) {
    // Some readers recognise a sheet's part by this form of name.
    const target = `worksheets/sheet${++id}.xml`;
    const part = posix.join(folder, target);
    const escaped = escapeXml(name).replaceAll('"', '&quot;');
    added[part] = strToU8(EMPTY_WORKSHEET);
    append(
      main,
      `${prefix}sheets`,
      `<${prefix}sheet xmlns:r="${RELATIONSHIPS}" name="${escaped}" sheetId="${id}" r:id="added${id}"/>`,
    );
    append(
      posix.join(folder, '_rels', `${posix.basename(main)}.rels`),
      'Relationships',
      `<Relationship Id="added${id}" Type="${RELATIONSHIPS}/worksheet" Target="${target}"/>`,
    );
    append('[Content_Types].xml', 'Types', `<Override PartName="/${part}" ContentType="${WORKSHEET_TYPE}"/>`);
  }
  return zipSync({ ...unzipSync(parts.toBytes()), ...added });
}
