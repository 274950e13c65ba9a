import { useState, type ReactNode } from 'react';
import type { Outcome, RecordHandle } from '../form-protocol.ts';
import { useAnswer } from './client.ts';
import { Dialog } from './dialog.tsx';
import { useSession } from './session.ts';

interface KeyDialogProps {
  title: string;
  table: string;
  create(key: string, record: RecordHandle): Promise<Outcome>;
  onClose(): void;
}

/** Asks for a new record's key, which cannot be changed afterwards. */
export function KeyDialog({ title, table, create, onClose }: KeyDialogProps): ReactNode {
  const session = useSession();
  const suggestion = useAnswer('suggestKey', { table });
  const [refusal, setRefusal] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  if (!suggestion) return null;

  async function submit(form: HTMLFormElement): Promise<void> {
    setBusy(true);
    const reason = await session.attempt((record) => create(new FormData(form).get('key') as string, record));
    setBusy(false);
    setRefusal(reason);
    if (!reason) onClose();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (!isBusy) void submit(event.currentTarget);
        }}
      >
        <label>
          {suggestion.field}
          <input
            name="key"
            defaultValue={suggestion.key}
            autoComplete="off"
            onFocus={(event) => event.target.select()}
          />
        </label>
        {refusal && (
          <p className="problem-message" role="alert">
            {refusal}
          </p>
        )}
        <button className="primary">Create</button>
      </form>
    </Dialog>
  );
}
