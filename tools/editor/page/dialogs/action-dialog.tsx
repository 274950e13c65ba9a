import { useState, type ComponentProps, type ReactNode } from 'react';
import type { Outcome } from '../../protocol.ts';
import { useSession } from '../session.ts';
import { Dialog } from './dialog.tsx';

interface ActionDialogProps extends ComponentProps<typeof Dialog> {
  /** The label of the button that runs `work`. */
  action: string;
  work(form: FormData): Promise<Outcome>;
  /** Keeps the dialog open after `work` has succeeded. @default false */
  staysOpen?: boolean;
}

/** A form that makes one request, and shows why if it is refused. */
export function ActionDialog({ action, work, staysOpen, children, ...dialog }: ActionDialogProps): ReactNode {
  const session = useSession();
  const [refusal, setRefusal] = useState<string>();
  const [isBusy, setBusy] = useState(false);

  async function submit(form: FormData): Promise<void> {
    setBusy(true);
    const reason = await session.attempt(() => work(form));
    setBusy(false);
    setRefusal(reason);
    if (!reason && !staysOpen) dialog.onClose();
  }

  return (
    <Dialog {...dialog}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (!isBusy) void submit(new FormData(event.currentTarget));
        }}
      >
        <div className="dialog-body">{children}</div>
        <div className="dialog-actions">
          {refusal && (
            <p className="problem-message" role="alert">
              {refusal}
            </p>
          )}
          <button type="button" onClick={dialog.onClose}>
            Cancel
          </button>
          <button className="primary" data-autofocus aria-busy={isBusy}>
            {action}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
