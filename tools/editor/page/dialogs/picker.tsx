import { useEffect, useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Column, ReferenceTarget } from '../../protocol.ts';
import { call } from '../client.ts';
import { Glyph } from '../glyph.tsx';
import { isImeKey } from '../shortcuts.ts';
import { Thumbnail } from '../thumbnail.tsx';
import { findChoice, hasPicker, toggled, type PickedControl } from '../values.ts';
import { Dialog } from './dialog.tsx';

interface Candidate {
  /** The text to write. */
  readonly value: string;
  readonly note: string;
  readonly icon?: string;
}

interface PickerProps {
  column: Column;
  text: string;
  /** The choices that are set, if the server has read this text. */
  chosen?: readonly string[];
  onPick(text: string): void;
  onClose(): void;
}

const MAX_CANDIDATES = 100;

async function listRecords({ table, field }: ReferenceTarget, filter: string): Promise<Candidate[]> {
  const { columns, rows } = await call('rows', { table, filter, from: 0, count: MAX_CANDIDATES });
  const at = columns.findIndex(({ id }) => id === field);
  return rows.map(({ cells, key, label, icon }) => ({ value: cells[at]?.text ?? key, note: label, icon }));
}

async function listCandidates(control: PickedControl, filter: string): Promise<Candidate[]> {
  if (control.kind === 'reference')
    return (await Promise.all(control.targets.map((target) => listRecords(target, filter)))).flat();
  return control.choices
    .filter(({ name, note }) => `${name} ${note}`.toLowerCase().includes(filter.trim().toLowerCase()))
    .map(({ name, note }) => ({ value: name, note }));
}

/** The values that a cell holds, by the names that the candidates have. */
export function pickedValues(
  control: PickedControl,
  text: string,
  chosen?: readonly string[],
): readonly string[] {
  if (chosen?.length) return chosen;
  const separator = control.kind === 'choice' ? undefined : control.separator;
  const parts = (separator ? text.split(separator) : [text]).map((part) => part.trim()).filter(Boolean);
  if (control.kind === 'reference') return parts;
  return parts.flatMap((part) => findChoice(control.choices, part)?.name ?? []);
}

/** Lists an enum's items or another table's records. A list or flags take any number of them. */
export function Picker({ column, text, chosen, onPick, onClose }: PickerProps): ReactNode {
  const id = useId();
  const [control] = useState(column.control as PickedControl);
  const separator = control.kind === 'choice' ? undefined : control.separator;
  const [values, setValues] = useState(() => pickedValues(control, text, chosen));
  const [filter, setFilter] = useState('');
  const [listed, setListed] = useState<{ filter: string; candidates: readonly Candidate[] }>();
  const [active, setActive] = useState(0);
  const candidates = listed?.candidates ?? [];

  useEffect(() => {
    let isWanted = true;
    // The session's polling reports a stopped server.
    listCandidates(control, filter).then(
      (found) => isWanted && setListed({ filter, candidates: found }),
      () => {},
    );
    return () => void (isWanted = false);
  }, [control, filter]);

  function finish(picked: string): void {
    onPick(picked);
    onClose();
  }

  function choose(candidate: Candidate | undefined): void {
    if (!candidate) return;
    if (separator) setValues((previous) => toggled(previous, candidate.value));
    else finish(candidate.value);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
    if (step === undefined || isImeKey(event.nativeEvent)) return;
    event.preventDefault();
    if (step !== 0) {
      const next = Math.max(0, Math.min(candidates.length - 1, active + step));
      setActive(next);
      document.getElementById(id + next)?.scrollIntoView({ block: 'nearest' });
    } else if (separator && (event.ctrlKey || event.metaKey)) finish(values.join(separator));
    else if (listed?.filter === filter) choose(candidates[active]);
    // The candidates for the typed filter have not arrived yet.
    else
      listCandidates(control, filter).then(
        ([first]) => choose(first),
        () => {},
      );
  }

  return (
    <Dialog title={`Choose ${column.id}`} onClose={onClose}>
      <div className="search">
        <Glyph name="search" />
        <input
          role="combobox"
          aria-label="Search"
          aria-expanded
          aria-controls={id}
          aria-activedescendant={candidates[active] && id + active}
          placeholder="Search"
          data-autofocus
          value={filter}
          onChange={({ target }) => {
            setFilter(target.value);
            setActive(0);
          }}
          onKeyDown={onKeyDown}
        />
      </div>
      <div
        id={id}
        className="candidates"
        role="listbox"
        aria-label={column.id}
        aria-multiselectable={Boolean(separator)}
        onMouseDown={(event) => event.preventDefault()}
      >
        {candidates.map((candidate, at) => (
          <div
            key={at}
            id={id + at}
            role="option"
            className={at === active ? 'active' : undefined}
            aria-selected={values.includes(candidate.value)}
            onClick={() => choose(candidate)}
          >
            <Glyph name="tick" />
            <Thumbnail record={candidate} />
            <b className="name">{candidate.value}</b>
            <span className="name">{candidate.note}</span>
          </div>
        ))}
      </div>
      <div className="dialog-actions">
        <small className="name">
          {separator ? values.join(separator) : ''}
          {candidates.length >= MAX_CANDIDATES && ' Search to see other records.'}
        </small>
        {separator && (
          <button
            type="button"
            className="primary"
            title="Ctrl+Enter"
            onClick={() => finish(values.join(separator))}
          >
            Done
          </button>
        )}
      </div>
    </Dialog>
  );
}

/** Renders nothing for a column that has no picker. */
export function PickerButton(props: Omit<PickerProps, 'onClose'>): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (!hasPicker(props.column.control)) return null;
  return (
    <>
      <button type="button" aria-label={`Choose ${props.column.id}`} onClick={() => setOpen(true)}>
        Choose
      </button>
      {isOpen && <Picker {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
