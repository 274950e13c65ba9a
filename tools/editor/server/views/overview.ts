import { basename, extname } from 'node:path';
import { isError, warningAt } from '../../../io/faults.ts';
import type { LanguageSummary, Overview, TableSummary } from '../../protocol.ts';
import { isWritable, whyReadOnly } from '../edits/writes.ts';
import type { Document } from '../files/documents.ts';
import { nameIn } from '../files/folder.ts';
import { TEXT_KEY } from '../records/locale-tables.ts';
import type { OpenTable } from '../snapshot.ts';
import type { Workspace } from '../workspace.ts';
import { editableAt, problemOf } from './problems.ts';

const MAX_PROBLEMS = 300;

function summariseLanguages({ contents, faults }: OpenTable): LanguageSummary[] | undefined {
  const { missing, records } = contents;
  if (!missing) return undefined;
  const faulty = faults.flatMap((fault) => {
    const index = fault.code === 'placeholder-mismatch' ? contents.locate(fault) : undefined;
    return index === undefined ? [] : { index, language: editableAt(fault, records[index]!, contents)?.id };
  });
  return Array.from(missing, ([language, keys]) => ({
    language,
    missing: keys.size === 0 ? 0 : records.filter(({ value }) => keys.has(value[TEXT_KEY] as string)).length,
    placeholderFaults: new Set(faulty.filter((each) => each.language === language).map(({ index }) => index))
      .size,
  }));
}

/** `run` tells this run of the editor from others. */
export function viewOverview(workspace: Workspace, run: string): Overview {
  const { folder, snapshot, history, journal, restored } = workspace;
  const unsaved = workspace.documents.unsaved();
  const nameOf = ({ path }: Document): string => nameIn(folder, path);
  const errors = snapshot.faults.filter(isError);
  const warnings = [
    ...(journal.failure ? [journal.failure] : []),
    ...journal.warnings,
    ...unsaved.flatMap(({ path, omissions }) =>
      omissions.map((text) => warningAt({ file: path }, 'ignored', text)),
    ),
    ...snapshot.faults.filter((fault) => !isError(fault)),
  ];

  function summarise(open: OpenTable): TableSummary {
    const { table, records, files, grids } = open.contents;
    const isReadOnly =
      !files.some((file) => extname(file) === '' || (isWritable(file) && grids.length === 0)) &&
      grids.every((grid) => whyReadOnly({ grid })) &&
      records.every(whyReadOnly);
    return {
      id: table.output,
      name: table.name,
      category: table.module,
      comment: table.comment,
      size: records.length,
      errors: open.faults.filter(isError).length,
      isUnsaved: unsaved.some(({ current }) =>
        files.some((each) => !nameIn(each, current.file).startsWith('../')),
      ),
      isReadOnly,
      canAdd: !isReadOnly && (table.mode !== 'one' || records.length === 0),
      languages: summariseLanguages(open),
    };
  }

  return {
    title: basename(folder),
    revision: [run, workspace.revision, restored.size].join(),
    tables: Array.from(snapshot.tables.values(), summarise),
    problems: [...errors.slice(0, MAX_PROBLEMS), ...warnings.slice(0, MAX_PROBLEMS)]
      .slice(0, MAX_PROBLEMS)
      .map((fault) => problemOf(fault, workspace)),
    errors: errors.length,
    warnings: warnings.length,
    unsaved: unsaved.map(nameOf),
    conflicts: unsaved.flatMap((document) =>
      document.conflicts.map((each) => ({ ...each, file: nameOf(document) })),
    ),
    restored: Array.from(restored, nameOf),
    undo: history.peek('undo')?.label,
    redo: history.peek('redo')?.label,
  };
}
