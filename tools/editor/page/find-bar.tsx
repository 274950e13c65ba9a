import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Matches, Search, Selection } from '../protocol.ts';
import { countOf } from '../count.ts';
import { call, useAnswer } from './client.ts';
import { GlyphButton } from './glyph.tsx';
import type { Commands } from './grid/commands.ts';
import type { Sheet } from './grid/sheet.ts';
import { useRevision, useSession, useSessionState } from './session.ts';
import { isImeKey } from './shortcuts.ts';

interface FindBarProps {
  request: { canReplace: boolean };
  sheet: Sheet;
  commands: Commands;
  onClose(): void;
}

type Match = Matches['matches'][number];

function Tally({ search }: { search: Search }): ReactNode {
  const found = useAnswer('find', search, useRevision());
  if (!found) return null;
  const { total, matches } = found;
  return `${countOf(total, 'cell')}${total > matches.length ? `, of which Next visits the first ${matches.length}` : ''}`;
}

export function FindBar({ request, sheet, commands, onClose }: FindBarProps): ReactNode {
  const session = useSession();
  const query = useSessionState((state) => state.query);
  const [options, setOptions] = useState({ find: '', matchesCase: false, matchesWholeCell: false });
  const [replacement, setReplacement] = useState('');
  const [scope, setScope] = useState<Selection>();
  const box = useRef<HTMLInputElement>(null);
  /** The match that was shown last. It may be in a field that only the side panel has. */
  const shown = useRef<Match>(undefined);
  const search: Search = { query, records: scope?.records, fields: scope?.fields, ...options };
  useEffect(() => {
    if (request) box.current!.select();
  }, [request]);

  /** The match under the cursor, as an index, or else a fraction between the indexes of its neighbours. */
  function locate(matches: readonly Match[]): number {
    const { cursor, rows } = sheet.store.getState();
    const columnOf = ({ field }: Match): number => rows!.columns.findIndex(({ id }) => id === field);
    const row = scope ? scope.records.indexOf(cursor.record!) : cursor.row;
    const isHere = (match: Match): boolean =>
      match.record === cursor.record &&
      (shown.current?.record === cursor.record && columnOf(shown.current!) < 0
        ? match.field === shown.current!.field
        : columnOf(match) === cursor.column);
    const here = matches.findIndex(isHere);
    if (here >= 0) return here;
    return (
      matches.filter((match) => (match.position - row || columnOf(match) - cursor.column) < 0).length - 0.5
    );
  }

  async function step(direction: 1 | -1) {
    const { matches } = await call('find', search);
    if (matches.length === 0) return {};
    const at = locate(matches);
    shown.current = matches.at((direction > 0 ? Math.floor(at) + 1 : Math.ceil(at) - 1) % matches.length);
    return { show: shown.current };
  }

  function replaceOne(): void {
    session.act(async () => {
      const { matches } = await call('find', search);
      const match = matches[locate(matches)];
      if (match)
        await session.send('replace', {
          ...search,
          records: [match.record],
          fields: [match.field!],
          replacement,
        });
      return step(1);
    });
  }

  const go = (direction: 1 | -1): void => session.act(() => step(direction));
  const isSubmit = ({ key, nativeEvent }: KeyboardEvent): boolean =>
    key === 'Enter' && options.find !== '' && !isImeKey(nativeEvent);
  const checkbox = (name: 'matchesCase' | 'matchesWholeCell', label: string): ReactNode => (
    <label>
      <input
        type="checkbox"
        checked={options[name]}
        onChange={({ target }) => setOptions({ ...options, [name]: target.checked })}
      />
      {label}
    </label>
  );

  return (
    <div
      className="find-bar"
      role="search"
      aria-label="Find and replace"
      onKeyDown={(event) => event.key === 'Escape' && !isImeKey(event.nativeEvent) && onClose()}
    >
      <div>
        <input
          ref={box}
          aria-label="Find"
          placeholder="Find"
          value={options.find}
          onChange={({ target }) => setOptions({ ...options, find: target.value })}
          onKeyDown={(event) => isSubmit(event) && go(event.shiftKey ? -1 : 1)}
        />
        <GlyphButton glyph="up" label="Previous" disabled={!options.find} onClick={() => go(-1)} />
        <GlyphButton glyph="down" label="Next" disabled={!options.find} onClick={() => go(1)} />
        {checkbox('matchesCase', 'Match case')}
        {checkbox('matchesWholeCell', 'Whole cell')}
        <label>
          <input
            type="checkbox"
            onChange={({ target }) => {
              if (target.checked)
                commands.selection().then(setScope, (error: Error) => session.complain(error.message));
              else setScope(undefined);
            }}
          />
          In selection
        </label>
        <small aria-live="polite">{options.find && <Tally search={search} />}</small>
        <GlyphButton glyph="close" label="Close" onClick={onClose} />
      </div>
      {request.canReplace && (
        <div>
          <input
            aria-label="Replace with"
            placeholder="Replace with"
            value={replacement}
            onChange={({ target }) => setReplacement(target.value)}
            onKeyDown={(event) => isSubmit(event) && replaceOne()}
          />
          <button disabled={!options.find} onClick={replaceOne}>
            Replace
          </button>
          <button
            disabled={!options.find}
            onClick={() => session.act(() => session.send('replace', { ...search, replacement }))}
          >
            Replace all
          </button>
        </div>
      )}
    </div>
  );
}
