import { useState, type ReactNode } from 'react';
import type { RecordId, TableSummary } from '../../protocol.ts';
import { useAnswer } from '../client.ts';
import { useSession } from '../session.ts';
import { ActionDialog } from './action-dialog.tsx';
import { PickerButton } from './picker.tsx';

interface KeyDialogProps {
  table: TableSummary;
  copyOf?: RecordId;
  onClose(): void;
}

/** Asks for a new record's key. */
export function KeyDialog({ table, copyOf, onClose }: KeyDialogProps): ReactNode {
  const session = useSession();
  const suggestion = useAnswer('suggestKey', { table: table.id });
  const [typed, setTyped] = useState<string>();
  if (!suggestion) return null;
  const { column } = suggestion;
  const key = typed ?? suggestion.key;
  return (
    <ActionDialog
      title={copyOf ? 'Duplicate the record' : `New record in ${table.name}`}
      action="Create"
      work={() =>
        session.send('edit', { table: table.id, additions: [{ cells: { [column.id]: key }, copyOf }] })
      }
      onClose={onClose}
    >
      <div className="control">
        <label htmlFor="new-key">{column.id}</label>
        <input
          id="new-key"
          className="mono"
          data-autofocus
          value={key}
          autoComplete="off"
          onChange={({ target }) => setTyped(target.value)}
          onFocus={({ target }) => target.select()}
        />
        <PickerButton column={column} text={key} onPick={setTyped} />
      </div>
    </ActionDialog>
  );
}
