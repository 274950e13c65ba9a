import { Fragment, useId, type ReactNode } from 'react';
import type { FieldView, Problem, RecordView } from '../../protocol.ts';
import { call, useAnswer } from '../client.ts';
import { Glyph, GlyphButton } from '../glyph.tsx';
import { draftId, useRevision, useSession, useSessionState } from '../session.ts';
import { Thumbnail } from '../thumbnail.tsx';
import { FieldControl } from './field-control.tsx';
import { UsedBy } from './used-by.tsx';

function ProblemMessages({ problems = [] }: { problems?: readonly Problem[] }): ReactNode {
  return problems.map(({ severity, message }, at) => (
    <p key={at} className="problem-message" data-severity={severity}>
      {message}
    </p>
  ));
}

function FieldRow({ record, field }: { record: RecordView; field: FieldView }): ReactNode {
  const id = useId();
  const session = useSession();
  const place = { table: record.table, record: record.id, field: field.id };
  const draft = useSessionState(({ drafts }) => drafts.get(draftId(place)));
  // A rename and the question about a formula wait until the text is complete.
  const keep = field.isKey || field.formula ? session.hold : session.type;
  return (
    <div className="field">
      <div className="about">
        <label htmlFor={id}>{field.id}</label>
        <code className="name" title={field.type}>
          {field.type}
        </code>
      </div>
      <div className="control">
        <FieldControl
          id={id}
          field={field}
          text={draft?.text ?? field.text}
          isDraft={draft !== undefined}
          isLocked={record.readOnly !== undefined}
          isInvalid={Boolean(draft?.refusal ?? field.problems?.some(({ severity }) => severity === 'error'))}
          onChange={(text) =>
            keep({ ...place, key: record.key, isKey: field.isKey, text, group: draftId(place) })
          }
          onCommit={session.flush}
        />
      </div>
      {field.links.length > 0 && (
        <div className="chips">
          {field.links.map((link, at) => (
            <button
              key={at}
              title="Open this record"
              onClick={() => session.show({ table: link.table, record: link.id })}
            >
              <Thumbnail record={link} /> <span className="name">{link.label || link.key}</span>{' '}
              <span aria-hidden>→</span>
            </button>
          ))}
        </div>
      )}
      <div id={`${id}-notes`} aria-live="polite">
        <ProblemMessages problems={field.problems} />
        {field.formula && (
          <p className="comment">
            Formula: <code>{field.formula}</code>
          </p>
        )}
        {field.comment && <p className="comment">{field.comment}</p>}
      </div>
    </div>
  );
}

function Fields({ record }: { record: RecordView }): ReactNode {
  const session = useSession();
  const { table, id, fields, readOnly } = record;
  const uses = useAnswer('usedBy', { table, records: [id] }, useRevision());
  return (
    <div className="fields">
      {readOnly && (
        <p className="note">
          <Glyph name="lock" /> {readOnly}
        </p>
      )}
      <ProblemMessages problems={record.problems} />
      {fields.map((field, at) => {
        const { element } = field;
        return (
          <Fragment key={field.id}>
            {element && element !== fields[at - 1]?.element && (
              <div className="element">
                {element}
                <GlyphButton
                  glyph="remove"
                  label={`Remove ${element}`}
                  disabled={readOnly !== undefined}
                  // Ignore the second click of a double click, which would remove the next element too.
                  onClick={({ detail }) =>
                    detail < 2 && session.act(() => call('removeElement', { table, record: id, element }))
                  }
                />
              </div>
            )}
            <FieldRow record={record} field={field} />
          </Fragment>
        );
      })}
      {uses && <UsedBy uses={uses} />}
    </div>
  );
}

/** The side panel, with every field of the record under the cursor. */
export function RecordForm(): ReactNode {
  const record = useSessionState((state) => state.record);
  const isGone = useSessionState((state) => state.isRecordGone);
  return (
    <aside aria-label="Record">
      {record ? (
        <>
          <div className="record-title">
            <Thumbnail record={record} />
            <div>
              <h2>{record.label || record.key}</h2>
              {isGone ? (
                <p className="problem-message">This record was removed.</p>
              ) : (
                <code>{record.location}</code>
              )}
            </div>
          </div>
          <Fields key={`${record.table} ${record.id}`} record={record} />
        </>
      ) : (
        <p className="empty">No record is selected.</p>
      )}
    </aside>
  );
}
