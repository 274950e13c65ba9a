import { useEffect, type ReactNode } from 'react';
import type { Conflict, Difference, Overview, Resolution } from '../../protocol.ts';
import { countOf } from '../../count.ts';
import { call, useAnswer } from '../client.ts';
import { useSession } from '../session.ts';
import { useShortcut } from '../shortcuts.ts';
import { ActionDialog } from './action-dialog.tsx';

const SIDES = ['mine', 'theirs'] as const;

function Table({ headings, children }: { headings: string[]; children: ReactNode }): ReactNode {
  return (
    <table>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

function ConflictsDialog({
  conflicts,
  onClose,
}: {
  conflicts: readonly Conflict[];
  onClose(): void;
}): ReactNode {
  function chooseAll(form: HTMLFormElement, side: string): void {
    for (const radio of form.querySelectorAll<HTMLInputElement>(`[value=${side}]`)) radio.checked = true;
  }
  return (
    <ActionDialog
      title={`Resolve ${countOf(conflicts.length, 'conflict')}`}
      action="Resolve"
      isWide
      staysOpen
      work={(form) => call('resolve', { choices: Object.fromEntries(form) as Record<string, Resolution> })}
      onClose={onClose}
    >
      <p>You and someone else both changed these. Choose which to keep. All other changes are merged.</p>
      <Table headings={['File', 'Record', 'Field', 'Mine', 'On disk']}>
        {conflicts.map((conflict) => (
          // A choice is dropped if the value on disk changes again.
          <tr key={conflict.id + conflict.theirs}>
            <td>{conflict.file}</td>
            <td>{conflict.key}</td>
            <td>
              {conflict.field}
              {conflict.canKeepBoth && (
                <label>
                  <input type="radio" required name={conflict.id} value="both" /> Keep both records
                </label>
              )}
            </td>
            {SIDES.map((side) => (
              <td key={side}>
                <label>
                  <input type="radio" required name={conflict.id} value={side} />{' '}
                  {conflict[side] || '(blank)'}
                </label>
              </td>
            ))}
          </tr>
        ))}
      </Table>
      <div className="chips">
        {SIDES.map((side) => (
          <button
            key={side}
            type="button"
            onClick={({ currentTarget }) => chooseAll(currentTarget.form!, side)}
          >
            {side === 'mine' ? 'All mine' : 'All from disk'}
          </button>
        ))}
      </div>
    </ActionDialog>
  );
}

function renderDifference(
  { file, sheet, kind, key, field, before, after }: Difference,
  at: number,
): ReactNode {
  return (
    <tr key={at}>
      <td>{sheet ? `${file} · ${sheet}` : file}</td>
      <td>{key}</td>
      <td>{field}</td>
      <td>
        {before && <del>{before}</del>} {kind === 'changed' && field && '→'} {after && <ins>{after}</ins>}
        {kind === 'added' && <ins>added</ins>}
        {kind === 'removed' && <del>removed</del>}
        {kind === 'changed' && !field && 'changed'}
      </td>
    </tr>
  );
}

function DiffDialog({
  overview: { revision, unsaved, errors },
  onClose,
}: {
  overview: Overview;
  onClose(): void;
}): ReactNode {
  const { total = 0, differences } = useAnswer('diff', {}, revision) ?? {};
  useShortcut((letter, { target, repeat }) => {
    if (letter === 's' && !repeat)
      (target as Element).closest('dialog')?.querySelector('form')?.requestSubmit();
  });

  return (
    <ActionDialog
      title={`Save ${countOf(unsaved.length, 'file')}`}
      action="Save"
      isWide
      work={() => call('save', {})}
      onClose={onClose}
    >
      {differences ? (
        <Table headings={['File', 'Record', 'Field', 'Change']}>{differences.map(renderDifference)}</Table>
      ) : (
        <p className="comment">Comparing…</p>
      )}
      {differences && total > differences.length && (
        <p className="comment">And {(total - differences.length).toLocaleString('en')} more.</p>
      )}
      {errors > 0 && (
        <p className="problem-message">A build fails until you fix {countOf(errors, 'error')}.</p>
      )}
    </ActionDialog>
  );
}

/** Asks about conflicts if there are any, and then shows what a save will change. */
export function SaveDialog({ overview }: { overview: Overview }): ReactNode {
  const { store } = useSession();
  const close = (): void => store.setState({ isReviewing: false });
  const isSettled = overview.conflicts.length + overview.unsaved.length === 0;
  useEffect(() => {
    if (isSettled) store.setState({ isReviewing: false });
  }, [store, isSettled]);
  return overview.conflicts.length > 0 ? (
    <ConflictsDialog conflicts={overview.conflicts} onClose={close} />
  ) : (
    <DiffDialog overview={overview} onClose={close} />
  );
}
