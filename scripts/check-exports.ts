// Checks that a workbook and its CSV exports build to the same JSON, with LibreOffice running in four languages.
// With --save, it replaces the files that the tests read.
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { utils, write } from '@e965/xlsx';
import { buildTables } from '../tools/entries/compiler.ts';
import { formatFault } from '../tools/io/faults.ts';
import { convertFiles } from './libreoffice.ts';

const LANGUAGES = ['en_US', 'de_DE', 'fr_FR', 'zh_CN'];
const DELIMITERS = { comma: ',', semicolon: ';', tab: '\t' };
/** The delimiter that each language's Excel writes, and LibreOffice's own comma. */
const SAVED = ['en_US-comma', 'de_DE-semicolon', 'de_DE-comma', 'fr_FR-semicolon', 'zh_CN-comma'];
const FIXTURES = fileURLToPath(new URL('../tests/tools/tables/exports', import.meta.url));

/** 8 March, 24 March and 1 December 2026. */
const DAYS = [46089, 46105, 46357];
const TIMES = [46089 + 5 / 24, 46105.75, 46357 + 0.5 / 24];
const ACCOUNTING = '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)';

/** Each format shows all of its values' digits, since an export holds only what is shown. */
const COLUMNS: [name: string, type: string, format: string, values: (number | boolean | string)[]][] = [
  ['id', 'int', 'General', [1, 2, 3]],
  ['general', 'float', 'General', [1.5, 1.125, -0.001]],
  ['tiny', 'double', 'General', [1e-7, 1.5e-20, 1234.5678]],
  ['fixed', 'float', '0.000', [1, 12.5, -999.999]],
  ['grouped', 'int', '#,##0', [1200, 12_000, -1_234_567]],
  ['groupedFloat', 'float', '#,##0', [1200, 999, 5000]],
  ['groupedDecimals', 'double', '#,##0.00', [1_234_567.89, 0.5, -1200]],
  ['wholeWithDecimals', 'int', '0.00', [3, 0, -1200]],
  ['long', 'long', '#,##0', [123_456_789_012_345, 0, 7]],
  ['percent', 'float', '0%', [0.5, 0.07, 12]],
  ['percentDecimals', 'double', '0.0%', [0.007, -0.125, 1]],
  ['dollars', 'float', '"$"#,##0.00', [12.5, -1200, 0]],
  ['euros', 'float', '#,##0.00 [$€-407]', [12.5, -1234.5, 0]],
  ['yuan', 'int', '[$¥-804]#,##0', [12, 1200, -5]],
  ['francs', 'float', '[$CHF] 0.00', [12.5, -3, 0]],
  ['brackets', 'int', '#,##0_);\\(#,##0\\)', [-1200, 5, -5]],
  ['accounting', 'float', ACCOUNTING, [0, -5, 1234.5]],
  ['scientific', 'double', '0.00E+00', [12_500, 0.000_125, -1]],
  ['scientificWhole', 'int', '0.00E+00', [12_500, 1e9, 0]],
  ['fraction', 'float', '# ?/?', [1.5, -2.25, 3]],
  ['flag', 'bool', 'General', [true, false, true]],
  ['list', '(list#sep=|),float', 'General', ['1.5|1.125', 2.5, 3]],
  ['shortDate', 'datetime', 'm/d/yy', DAYS],
  ['shortTime', 'datetime', 'm/d/yy h:mm', TIMES],
  ['iso', 'datetime', 'yyyy-mm-dd hh:mm:ss', TIMES],
  ['twelveHours', 'datetime', 'yyyy-mm-dd h:mm AM/PM', TIMES],
  ['yearFirst', 'datetime', 'yyyy/m/d', DAYS],
  ['dotted', 'datetime', 'dd.mm.yyyy', DAYS],
  ['shortMonth', 'datetime', 'd-mmm-yy', DAYS],
  ['longMonth', 'datetime', 'd mmmm yyyy', DAYS],
  ['monthFirst', 'datetime', 'mmm d, yyyy', DAYS],
  ['longDate', 'datetime', '[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy', DAYS],
  ['chinese', 'datetime', 'yyyy"年"m"月"d"日"', DAYS],
  ['chineseTime', 'datetime', 'yyyy"年"m"月"d"日" h"时"mm"分"ss"秒"', TIMES],
];

function workbook(): Buffer {
  const records = [0, 1, 2].map((row) =>
    COLUMNS.map(([, , z, values]) =>
      typeof values[row] === 'number' ? { t: 'n', v: values[row], z } : values[row],
    ),
  );
  const rows = [COLUMNS.map(([name]) => name), COLUMNS.map(([, type]) => type), ...records];
  return write(utils.book_new(utils.aoa_to_sheet(rows), 'Formats'), {
    type: 'buffer',
    bookSST: true,
    compression: true,
  });
}

/** The records as JSON, or else the faults. */
function build(source: string): string {
  const out = `${source}.out`;
  const { isOk, faults } = buildTables({ source, out, timeZone: 'UTC' });
  return isOk ? readFileSync(join(out, 'formats.json'), 'utf8') : faults.map(formatFault).join('\n');
}

const folder = mkdtempSync(join(tmpdir(), 'visor-exports-'));
const isSaving = process.argv.includes('--save');
try {
  const book = join(folder, 'formats.xlsx');
  writeFileSync(book, workbook());
  if (isSaving) copyFileSync(book, join(FIXTURES, 'formats.xlsx'));
  const expected = build(book);

  for (const language of LANGUAGES) {
    for (const [delimiterName, delimiter] of Object.entries(DELIMITERS)) {
      const name = `${language}-${delimiterName}`;
      // The filter's options are the delimiter, the quote and UTF-8. A new profile takes its locale from LC_ALL.
      const filter = `csv:Text - txt - csv (StarCalc):${delimiter.charCodeAt(0)},34,76`;
      convertFiles([book], filter, join(folder, name), join(folder, language), {
        LC_ALL: `${language}.UTF-8`,
      });
      const csv = join(folder, name, 'formats.csv');
      if (language === 'de_DE' && !readFileSync(csv, 'utf8').includes('WAHR'))
        throw new Error('LibreOffice did not take its language from LC_ALL, so nothing would be checked.');
      if (isSaving && SAVED.includes(name)) copyFileSync(csv, join(FIXTURES, `${name}.csv`));

      const found = build(csv);
      console.log(
        `${name}: ${found === expected ? `all ${COLUMNS.length} columns agree` : `differs\n${found}`}`,
      );
      if (found !== expected) process.exitCode = 1;
    }
  }
} finally {
  rmSync(folder, { recursive: true });
}
