import { useId, useState, type ReactNode } from 'react';
import type { FieldView, Problem, RecordView } from '../form-protocol.ts';
import { call } from './client.ts';
import { FieldControl } from './field-control.tsx';
import { Glyph } from './glyph.tsx';
import { KeyDialog } from './key-dialog.tsx';
import { RowIcon } from './record-list.tsx';
import { useSession, useSessionState } from './session.ts';

const reveal = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'nearest' });

function ProblemMessages({ problems }: { problems: readonly Problem[] }): ReactNode {
  return problems.map(({ severity, message }, at) => (
    <p key={at} className="problem-message" data-severity={severity}>
      {message}
    </p>
  ));
}

function FieldRow({ field, isReadOnly }: { field: FieldView; isReadOnly: boolean }): ReactNode {
  const id = useId();
  const session = useSession();
  const draft = useSessionState(({ drafts }) => drafts.get(field.id));
  return (
    <div className="field">
      <div className="about">
        <label htmlFor={id}>{field.label}</label>
        {field.isKey && <Glyph name="lock" />}
        <code>{field.type}</code>
      </div>
      <div>
        <div className="control">
          <FieldControl
            id={id}
            field={field}
            text={draft?.text ?? field.text}
            isLocked={isReadOnly || field.isKey}
            isInvalid={Boolean(draft?.refusal) || field.problems.some(({ severity }) => severity === 'error')}
            onChange={(text) => session.type(field.id, text)}
          />
        </div>
        {field.links.length > 0 && (
          <div className="chips">
            {field.links.map((link) => (
              <button
                key={`${link.table} ${link.index}`}
                title="Open this record"
                onClick={() => session.show(link)}
              >
                <RowIcon row={link} /> {link.label || link.key} <span aria-hidden>→</span>
              </button>
            ))}
          </div>
        )}
        <div id={`${id}-notes`} aria-live="polite">
          {draft?.refusal && (
            <p className="problem-message" ref={reveal}>
              Not applied. {draft.refusal} <button onClick={() => session.revert(field.id)}>Revert</button>
            </p>
          )}
          <ProblemMessages problems={field.problems} />
          {field.comment && <p className="comment">{field.comment}</p>}
        </div>
      </div>
    </div>
  );
}

export function RecordForm({ record, canAdd }: { record: RecordView; canAdd: boolean }): ReactNode {
  const session = useSession();
  const [isDuplicating, setDuplicating] = useState(false);
  const drafts = useSessionState((state) => state.drafts);
  const orphanedDrafts = Array.from(drafts).filter(([id]) => !record.fields.some((field) => field.id === id));
  return (
    <>
      <div className="record-title">
        <RowIcon row={record} />
        <div>
          <h2>{record.label || record.key}</h2>
          <code>{record.location}</code>
        </div>
        {canAdd && !record.readOnly && (
          <>
            <button onClick={() => setDuplicating(true)}>
              <Glyph name="copy" /> Duplicate
            </button>
            <button
              className="danger"
              // Ignore the second click of a double click, which would delete the next record too.
              onClick={({ detail }) => detail < 2 && session.act((handle) => call('remove', handle))}
            >
              <Glyph name="remove" /> Delete
            </button>
          </>
        )}
      </div>
      <div className="fields" key={`${record.table} ${record.index}`}>
        {record.readOnly && (
          <p className="note">
            <Glyph name="lock" /> {record.readOnly}
          </p>
        )}
        <ProblemMessages problems={record.problems} />
        {orphanedDrafts.map(([id, { text }]) => (
          <p key={id} className="problem-message">
            The field into which you typed “{text}” is gone.{' '}
            <button onClick={() => session.revert(id)}>Revert</button>
          </p>
        ))}
        {record.fields.map((field) => (
          <FieldRow key={field.id} field={field} isReadOnly={record.readOnly !== undefined} />
        ))}
      </div>
      {isDuplicating && (
        <KeyDialog
          title={`Duplicate ${record.label || record.key}`}
          table={record.table}
          create={(key, handle) => call('duplicate', { ...handle, key })}
          onClose={() => setDuplicating(false)}
        />
      )}
    </>
  );
}
