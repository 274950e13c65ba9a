import { isReshaped, moveAreaList } from './area.ts';
import { partsOfType, type Book, type BookSheet } from './book.ts';
import { moveAnchors, moveShapes } from './move-drawings.ts';
import { moveFilters, moveRanges } from './move-ranges.ts';
import type { MoveFormula } from './references.ts';
import { withMovedTable, type Table } from './tables.ts';
import { attribute, replaceElements, replaceTexts, withAttribute } from './xml.ts';

// Moves the positions and references in the parts other than worksheets.

const CHART = /\/charts\/chart[^/]*\.xml$/;
const PIVOT_CACHE = /\/pivotcachedefinition[^/]*\.xml$/;

/** For an element that must stay, even if all its cells are removed. */
function withMovedRef(element: string, sheet: BookSheet | undefined): string {
  const ref = attribute(element, 'ref');
  return ref && sheet ? withAttribute(element, 'ref', moveAreaList(ref, sheet.plan) || ref) : element;
}

function moveLinkedParts({ parts }: Book, sheet: BookSheet, moveFormula: MoveFormula): void {
  const { links, plan } = sheet;
  const move = (formula: string): string => moveFormula(formula, sheet);
  const edit = (type: string, change: (xml: string) => string): void =>
    partsOfType(links, type).forEach((part) => parts.edit(part, change));

  edit('vmlDrawing', (xml) => replaceTexts(xml, 'FmlaLink|FmlaRange', move));
  edit('ctrlProp', (xml) =>
    replaceElements(xml, 'formControlPr', (control) =>
      ['fmlaLink', 'fmlaRange'].reduce((moved, name) => {
        const formula = attribute(moved, name);
        return withAttribute(moved, name, formula && move(formula));
      }, control),
    ),
  );
  if (!isReshaped(plan)) return;
  edit('vmlDrawing', (xml) => moveShapes(xml, plan));
  edit('comments', (xml) => moveRanges(xml, 'comment', 'ref', plan));
  edit('threadedComment', (xml) => moveRanges(xml, 'threadedComment', 'ref', plan));
  edit('drawing', (xml) => moveAnchors(xml, plan));
  edit('pivotTable', (xml) => replaceElements(xml, 'location', (location) => withMovedRef(location, sheet)));
}

export function moveParts(book: Book, tables: readonly Table[], moveFormula: MoveFormula): void {
  const { parts, main, sheets } = book;
  for (const sheet of sheets) moveLinkedParts(book, sheet, moveFormula);
  for (const table of tables) {
    parts.edit(table.part, (xml) =>
      replaceTexts(
        withMovedTable(moveFilters(xml, table.sheet.plan), table),
        'calculatedColumnFormula|totalsRowFormula',
        (formula) => moveFormula(formula, table.sheet),
      ),
    );
  }
  parts.edit(main, (xml) =>
    replaceTexts(xml, 'definedName', (formula) => moveFormula(formula, undefined, true)),
  );
  for (const part of parts.names) {
    if (CHART.test(part))
      parts.edit(part, (xml) => replaceTexts(xml, 'f', (formula) => moveFormula(formula)));
    if (PIVOT_CACHE.test(part))
      parts.edit(part, (xml) =>
        replaceElements(xml, 'worksheetSource', (source) =>
          // One with a link is in another workbook.
          attribute(source, String.raw`\w+:id`)
            ? source
            : withMovedRef(source, book.sheetNamed(attribute(source, 'sheet') ?? '')),
        ),
      );
  }
}
