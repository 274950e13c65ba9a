import { cellName, type Fault, type SourceLocation } from '../../../io/faults.ts';
import type { TableRecord } from '../../../tables/records/table-record.ts';
import type { Problem } from '../../protocol.ts';
import { nameIn } from '../files/folder.ts';
import { locationOf, type Editable } from '../records/editable.ts';
import type { Contents } from '../snapshot.ts';
import type { Workspace } from '../workspace.ts';

export function describeLocation(folder: string, location: SourceLocation): string {
  const where = cellName(location) ?? (location.line && `line ${location.line}`);
  return [nameIn(folder, location.file), location.sheet && `[${location.sheet}]`, where]
    .filter(Boolean)
    .join(' ');
}

/** The value that a fault of the record is about. A fault in JSON has no cell, but its message starts with the field. */
export function editableAt(
  fault: Fault,
  record: TableRecord,
  { editablesOf }: Contents,
): Editable | undefined {
  const isAbout = (editable: Editable): boolean => {
    const cell = locationOf(record, editable);
    if (cell) return cell.row === fault.row && cell.column === fault.column && cell.line === fault.line;
    return fault.message.startsWith(`${editable.id}:`) || fault.message.startsWith(`${editable.id}.`);
  };
  // All of a `key=value` line has one location, and its faults are mostly about the text.
  return Array.from(editablesOf(record).values()).findLast(isAbout);
}

export function problemOf(fault: Fault, { folder, snapshot }: Workspace): Problem {
  const contents = snapshot.tables.get(fault.table ?? '')?.contents;
  const index = contents?.locate(fault);
  return {
    severity: fault.severity as Problem['severity'],
    message: fault.message,
    location: describeLocation(folder, fault),
    place:
      contents && index !== undefined
        ? {
            table: fault.table!,
            record: contents.ids[index]!,
            field: editableAt(fault, contents.records[index]!, contents)?.id,
          }
        : undefined,
  };
}
