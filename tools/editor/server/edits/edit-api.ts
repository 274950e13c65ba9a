import { FaultError } from '../../../io/faults.ts';
import type { Api, Outcome, Place } from '../../protocol.ts';
import type { Direction } from '../files/history.ts';
import { isPartOfKey, keyOf } from '../records/keys.ts';
import { decline } from '../refusal.ts';
import { describeLocation } from '../views/problems.ts';
import type { Lister } from '../views/query.ts';
import type { Workspace } from '../workspace.ts';
import { applyBatch } from './batch.ts';
import { calculateAll } from './calculate.ts';
import { countOf } from '../../count.ts';
import { applyWithReferences } from './key-writes.ts';
import { planRenames, renameKeys } from './rename.ts';
import { searchCells } from './search.ts';
import { primaryEditable, removeElement, removeRecords } from './structure.ts';
import { FormulasInTheWay, indexOfRecord, type Write } from './writes.ts';

type EditCall = 'edit' | 'calculate' | 'replace' | 'rename' | 'remove' | 'removeElement' | 'undo' | 'redo';

/** An outcome, with the label of its undo step and the place to show when that is undone. */
type Done = Outcome & { readonly label: string; readonly place?: Place };

const placeOf = ([write]: readonly Write[]): Place | undefined =>
  write && {
    table: write.contents.table.output,
    record: write.contents.ids[write.index]!,
    field: write.editable.id,
  };

/** The calls that change records. Each is one step of undo. */
export function createEditApi(workspace: Workspace, list: Lister): Pick<Api, EditCall> {
  function step(work: () => Done, group?: string): Outcome {
    try {
      const { show, message, added } = workspace.change(work, ({ label, place }) => ({
        label,
        place,
        group,
      }));
      return { show, message, added };
    } catch (error) {
      if (error instanceof FormulasInTheWay) return { formulas: error.formulas };
      if (error instanceof FaultError)
        decline(`${describeLocation(workspace.folder, error.fault)}: ${error.fault.message}`);
      throw error;
    }
  }

  function writeAll(
    label: string,
    planned: readonly Write[],
    overwritesFormulas: boolean | undefined,
  ): Outcome {
    return step(() => {
      const { writes, message } = applyWithReferences(planned, workspace, overwritesFormulas);
      return {
        label,
        place: placeOf(writes),
        message: `Changed ${countOf(writes.length, 'cell')}.${message ? ` ${message}` : ''}`,
      };
    });
  }

  function undoOrRedo(direction: Direction): Outcome {
    const { place, isPartial } = workspace.undoOrRedo(direction) ?? {};
    const exists =
      place && workspace.snapshot.tables.get(place.table)?.contents.indexOf(place.record) !== undefined;
    return {
      show: exists ? place : undefined,
      message: isPartial ? 'What has been changed on disk since then was left as it is.' : undefined,
    };
  }

  return {
    edit: (batch) =>
      step(() => {
        const { added, writes, message } = applyBatch(batch, workspace);
        const { table } = batch;
        const show = added[0] === undefined ? undefined : { table, record: added[0] };
        const label = show
          ? `add ${countOf(added.length, 'record')}`
          : `edit ${writes.length === 1 ? writes[0]!.editable.id : countOf(writes.length, 'cell')}`;
        return { label: batch.label ?? label, place: show ?? placeOf(writes), show, added, message };
      }, batch.group),
    calculate: (request) =>
      writeAll(
        `${request.operator} ${request.operand}`,
        calculateAll(workspace.table(request.table).contents, request),
        request.overwritesFormulas,
      ),
    replace(request) {
      const { contents } = workspace.table(request.query.table);
      const found = searchCells(
        contents,
        request.records ?? list(request.query),
        request,
        request.replacement,
      );
      const writes = request.fields
        ? found
        : found.filter(({ editable }) => !isPartOfKey(editable, contents.table));
      return writeAll('replace', writes, request.overwritesFormulas);
    },
    rename: ({ table, record, field, key, overwritesFormulas }) =>
      step(() => {
        const { contents } = workspace.table(table);
        const index = indexOfRecord(contents, record);
        const editables = contents.editablesOf(contents.records[index]!);
        const editable =
          field === undefined ? primaryEditable(editables, contents.table) : editables.get(field);
        if (!editable?.field || editable.path?.length !== 1) return decline(`${field} is not a key.`);
        const own = [{ contents, index, editable, text: key.trim() || decline('Fill in the key.') }];
        const message = renameKeys(own, planRenames(own, workspace), workspace, overwritesFormulas);
        return {
          label: `rename ${keyOf(contents, index)}`,
          place: placeOf(own),
          message,
        };
      }),
    remove: ({ table, records }) =>
      step(() => {
        const { contents } = workspace.table(table);
        const indexes = Array.from(new Set(records), (id) => indexOfRecord(contents, id));
        removeRecords(
          contents,
          indexes.map((index) => contents.records[index]!),
          workspace,
        );
        const name = indexes.length === 1 ? keyOf(contents, indexes[0]!) : countOf(indexes.length, 'record');
        return {
          label: `delete ${name}`,
          place: { table, record: records[0]! },
          message: `Deleted ${name}. You can undo that.`,
        };
      }),
    removeElement: ({ table, record, element }) =>
      step(() => {
        const { contents } = workspace.table(table);
        removeElement(contents, contents.records[indexOfRecord(contents, record)]!, element, workspace);
        return { label: `remove ${element}`, place: { table, record } };
      }),
    undo: () => undoOrRedo('undo'),
    redo: () => undoOrRedo('redo'),
  };
}
