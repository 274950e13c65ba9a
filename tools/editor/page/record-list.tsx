import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { ROWS_PER_ANSWER, type Row } from '../form-protocol.ts';
import { call, count, iconAddress, useAnswer } from './client.ts';
import { Glyph, GlyphButton } from './glyph.tsx';
import { useSessionState } from './session.ts';

interface RecordListProps {
  table: string;
  keyField?: string;
  /** The index of the open record. If it is set, the arrow keys open each record that they move to. */
  selected?: number;
  onChoose(row: Row): void;
}

const ROW_HEIGHT = 44;
/**
 * The step between the starts of fetched ranges. Ranges overlap, so that one response always holds all visible rows.
 */
const STRIDE = ROWS_PER_ANSWER / 4;
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 };

export function RowIcon({ row }: { row: Row }): ReactNode {
  return row.icon && <img className="thumb" src={iconAddress(row.icon)} alt="" />;
}

/** A virtual list. The server does the filtering, and sends a few hundred rows at a time. */
export function RecordList({ table, keyField, selected, onChoose }: RecordListProps): ReactNode {
  const id = useId();
  const revision = useSessionState(({ overview }) => overview?.revision);
  const [query, setQuery] = useState({ filter: '', onlyProblems: false });
  const [from, setFrom] = useState(0);
  const [cursor, setCursor] = useState(0);
  const answer = useAnswer('rows', { table, keyField, from, ...query }, revision);
  const total = answer?.total ?? 0;
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- The page is not built with React Compiler.
  const virtualizer = useVirtualizer({
    count: total,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 4,
    onChange: ({ range }) => setFrom(Math.max(0, Math.floor((range?.startIndex ?? 0) / STRIDE) - 1) * STRIDE),
  });
  const rowAt = (position: number): Row | undefined => answer?.rows[position - answer.from];
  const isFiltered = query.filter.trim() !== '' || query.onlyProblems;
  const selectedAt = answer?.rows.findIndex(({ index }) => index === selected) ?? -1;
  const active = selected === undefined ? cursor : selectedAt < 0 ? -1 : answer!.from + selectedAt;

  const reveals = !isFiltered && selected !== undefined && selected < total ? selected : undefined;
  useEffect(() => {
    if (reveals !== undefined) virtualizer.scrollToIndex(reveals);
  }, [virtualizer, reveals]);

  function search(change: Partial<typeof query>): void {
    setQuery({ ...query, ...change });
    setCursor(0);
    virtualizer.scrollToOffset(0);
  }

  /** Handles Enter when the rows that match the typed filter have not arrived yet. */
  function chooseFirst(): void {
    call('rows', { table, keyField, from: 0, ...query }).then(
      ({ rows: [first] }) => first && onChoose(first),
      () => {},
    );
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if ((step === undefined && event.key !== 'Enter') || event.nativeEvent.isComposing) return;
    event.preventDefault();
    if (step === undefined && answer?.filter !== query.filter) return chooseFirst();
    const position = Math.max(0, Math.min(total - 1, active + (step ?? 0)));
    const row = rowAt(position);
    setCursor(position);
    virtualizer.scrollToIndex(position);
    if (row && (step === undefined || selected !== undefined)) onChoose(row);
  }

  return (
    <div className="record-list">
      <div className="search">
        <Glyph name="search" />
        <input
          type="search"
          aria-label="Filter records"
          placeholder="Filter by any field"
          value={query.filter}
          onChange={(event) => search({ filter: event.target.value })}
          onKeyDown={onKeyDown}
        />
        <GlyphButton
          glyph="warning"
          label="Only records with problems"
          aria-pressed={query.onlyProblems}
          onClick={() => search({ onlyProblems: !query.onlyProblems })}
        />
      </div>
      <div
        ref={scroller}
        className="rows"
        role="listbox"
        aria-label="Records"
        aria-activedescendant={rowAt(active) && `${id}${active}`}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <div style={{ height: virtualizer.getTotalSize() }}>
          {virtualizer.getVirtualItems().map(({ index: position, start }) => {
            const row = rowAt(position);
            return (
              row && (
                <div
                  key={position}
                  id={`${id}${position}`}
                  role="option"
                  aria-selected={position === active}
                  aria-posinset={position + 1}
                  aria-setsize={total}
                  style={{ top: start, height: ROW_HEIGHT }}
                  onClick={() => onChoose(row)}
                >
                  <RowIcon row={row} />
                  <span className="name">{row.label || row.key}</span>
                  {row.hasProblem && (
                    <span className="flag" role="img" aria-label="Has a problem">
                      <Glyph name="warning" />
                    </span>
                  )}
                  {row.label && <code>{row.key}</code>}
                </div>
              )
            );
          })}
        </div>
      </div>
      <p className="tally">{answer && count(total, isFiltered ? 'matching record' : 'record')}</p>
    </div>
  );
}
