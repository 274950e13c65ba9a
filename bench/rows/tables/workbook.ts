import { Zip, ZipDeflate } from 'fflate';

type Cell = string | number | boolean | undefined;

export const COLUMNS = 20;
const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
const OFFICE = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const PACKAGE = 'http://schemas.openxmlformats.org/package/2006';
const MIME = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

export const typeAt = (column: number): string =>
  column === 4 ? 'int#range=[0,10000]' : ['int', 'string', 'float', 'bool'][column % 4]!;

/** An id, a unique Chinese name, then numbers, shared texts and flags. */
export function cellAt(row: number, column: number, seed: number): Cell {
  if (column < 2) return column === 0 ? row + 1 : `物品 ${row}`;
  const mixed = (row + seed) * column * 7919;
  return [mixed % 9973, `icon/item_${mixed % 5003}`, (mixed % 1009) / 8, mixed % 3 === 0][column % 4];
}

const relationships = (targets: Record<string, string>): string =>
  `<Relationships xmlns="${PACKAGE}/relationships">${Object.entries(targets)
    .map(
      ([type, target], index) =>
        `<Relationship Id="rId${index + 1}" Type="${OFFICE}/${type}" Target="${target}"/>`,
    )
    .join('')}</Relationships>`;

const FIXED_PARTS = {
  '[Content_Types].xml': `<Types xmlns="${PACKAGE}/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Override PartName="/xl/workbook.xml" ContentType="${MIME}.sheet.main+xml"/><Override PartName="/xl/worksheets/sheet1.xml" ContentType="${MIME}.worksheet+xml"/><Override PartName="/xl/sharedStrings.xml" ContentType="${MIME}.sharedStrings+xml"/></Types>`,
  '_rels/.rels': relationships({ officeDocument: 'xl/workbook.xml' }),
  'xl/_rels/workbook.xml.rels': relationships({
    worksheet: 'worksheets/sheet1.xml',
    sharedStrings: 'sharedStrings.xml',
  }),
  'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${OFFICE}"><sheets><sheet name="Item" sheetId="1" r:id="rId1"/></sheets></workbook>`,
};

/** A Luban sheet of 20 columns, laid out as Excel saves one. It is streamed, so that it does not raise peak memory. */
export function makeWorkbook(rowCount: number, seed = 0): Buffer {
  const packed: Uint8Array[] = [];
  const zip = new Zip((_error, chunk) => packed.push(chunk));
  const strings = new Map<string, number>();

  function addPart(name: string, pieces: Iterable<string>): void {
    const part = new ZipDeflate(name, { level: 1 });
    zip.add(part);
    for (const piece of pieces) part.push(Buffer.from(piece));
    part.push(new Uint8Array(), true);
  }

  function rowXml(number: number, marker: Cell, fill: (column: number) => Cell): string {
    const cells = [marker, ...Array.from({ length: COLUMNS }, (_, column) => fill(column))].map(
      (cell, column) => {
        if (cell === undefined) return '';
        const start = `<c r="${String.fromCharCode(65 + column)}${number}"`;
        if (typeof cell !== 'string')
          return `${start}${typeof cell === 'boolean' ? ' t="b"' : ''}><v>${Number(cell)}</v></c>`;
        if (!strings.has(cell)) strings.set(cell, strings.size);
        return `${start} t="s"><v>${strings.get(cell)}</v></c>`;
      },
    );
    return `<row r="${number}" spans="1:${COLUMNS + 1}">${cells.join('')}</row>`;
  }

  function* sheetXml(): Generator<string> {
    yield `<worksheet xmlns="${MAIN}"><sheetData>`;
    yield (
      rowXml(1, '##var', (column) => (column === 0 ? 'id' : `field${column}`)) + rowXml(2, '##type', typeAt)
    );
    for (let first = 0; first < rowCount; first += 500) {
      const rows = Array.from({ length: Math.min(500, rowCount - first) }, (_, offset) => first + offset);
      yield rows.map((row) => rowXml(row + 3, undefined, (column) => cellAt(row, column, seed))).join('');
    }
    yield '</sheetData></worksheet>';
  }

  for (const [name, xml] of Object.entries(FIXED_PARTS)) addPart(name, [xml]);
  addPart('xl/worksheets/sheet1.xml', sheetXml());
  addPart('xl/sharedStrings.xml', [
    `<sst xmlns="${MAIN}">${Array.from(strings.keys(), (text) => `<si><t>${text}</t></si>`).join('')}</sst>`,
  ]);
  zip.end();
  return Buffer.concat(packed);
}
