import type { ReactNode } from 'react';
import type { Selection } from '../../protocol.ts';
import { countOf } from '../../count.ts';
import { call, useAnswer } from '../client.ts';
import { UsedBy } from '../form/used-by.tsx';
import { ActionDialog } from './action-dialog.tsx';

export function DeleteDialog({
  selection: { table, records },
  onClose,
}: {
  selection: Selection;
  onClose(): void;
}): ReactNode {
  const uses = useAnswer('usedBy', { table, records });
  if (!uses) return null;
  return (
    <ActionDialog
      title={`Delete ${countOf(records.length, 'record')}?`}
      action="Delete"
      work={() => call('remove', { table, records })}
      onClose={onClose}
    >
      <UsedBy uses={uses} onFollow={onClose} />
    </ActionDialog>
  );
}
