import { createContext, useContext } from 'react';
import { createStore, useStore, type StoreApi } from 'zustand';
import type { Outcome, Overview, Place, Query, RecordView } from '../protocol.ts';
import { countOf } from '../count.ts';
import { call, OfflineError, type RequestOf } from './client.ts';

export type Cursor = Partial<Omit<Place, 'table'>>;

/** Text that was typed for a field of a record, and that the server has not accepted yet. */
export interface Draft extends Required<Place> {
  /** The record's key, for messages. */
  readonly key: string;
  readonly text: string;
  /** Whether the field is a key, which is renamed together with its references. */
  readonly isKey: boolean;
  /** Drafts of one group are one step of undo. */
  readonly group?: string;
  /** Why the server rejected the text. */
  readonly refusal?: string;
}

export interface State {
  readonly overview?: Overview;
  readonly query: Query;
  readonly cursor: Cursor;
  /** Counts the times that something other than the grid moved the cursor. */
  readonly jumps: number;
  /** Counts the moves that the Back button undoes. */
  readonly visits: number;
  /** The record under the cursor. If it is removed, its last view stays, so that a focused field keeps its text. */
  readonly record?: RecordView;
  readonly isRecordGone: boolean;
  /** By `draftId`. */
  readonly drafts: ReadonlyMap<string, Draft>;
  /** Whether a cell of the grid is being typed into. */
  readonly isTyping: boolean;
  /** Set while the user is asked whether an edit may replace these formulas. */
  readonly formulaQuestion?: {
    readonly formulas: NonNullable<Outcome['formulas']>;
    answer(isYes: boolean): void;
  };
  /** Whether the dialog before a save is open. */
  readonly isReviewing: boolean;
  readonly notice?: { readonly text: string; readonly isError: boolean };
  readonly isOffline: boolean;
}

type EditName = 'edit' | 'calculate' | 'replace' | 'rename';

export interface Session {
  readonly store: StoreApi<State>;
  refresh(): Promise<void>;
  /** Calls `reload` after each change of the data. A draft is shown until its promise resolves. */
  onRevision(reload: () => Promise<void>): () => void;

  openTable(table: string): void;
  show(place: Place): void;
  restore(query: Query, cursor: Cursor): void;
  setQuery(change: Partial<Query>): void;
  /** Records a move that the grid has made. */
  setCursor(cursor: Cursor): void;

  /** Holds a draft until `flush` or the next action. */
  hold(draft: Draft): void;
  /** Holds a draft, and sends it after a pause in typing. */
  type(draft: Draft): void;
  flush(): void;
  revert(draft: Draft): void;

  /** Sends an edit, and asks before it replaces a formula. Call it inside `act` or `attempt`. */
  send<Name extends EditName>(name: Name, request: RequestOf<Name>): Promise<Outcome>;
  /** Runs `work` after all earlier drafts and actions. Returns an error message if it fails. */
  attempt(work: () => Promise<Outcome>): Promise<string | undefined>;
  /** Like `attempt`, but shows the error message as a notice. */
  act(work: () => Promise<Outcome>): void;
  complain(text: string): void;
  /** Opens the dialog before a save. */
  review(): void;
  undoOrRedo(direction: 'undo' | 'redo'): void;
}

const TYPING_PAUSE_MS = 250;

export const draftId = ({ table, record, field }: Place): string => JSON.stringify([table, record, field]);

export const hasUnsentText = ({ drafts, isTyping }: State): boolean => isTyping || drafts.size > 0;

/** A new stamp makes the server filter and sort again. */
const restamp = (query: Query): Query => ({ ...query, stamp: crypto.randomUUID() });

export function createSession(): Session {
  const store = createStore<State>(() => ({
    query: { table: '' },
    cursor: {},
    jumps: 0,
    visits: 0,
    isRecordGone: false,
    drafts: new Map(),
    isTyping: false,
    isReviewing: false,
    isOffline: false,
  }));
  const { getState, setState } = store;
  const reloads = new Set([loadRecord]);
  const queuedDrafts = new WeakSet<Draft>();
  let queue: Promise<unknown> = Promise.resolve();
  let pause: number | undefined;
  let recordRequests = 0;

  /** Runs requests one at a time, so that edits are applied in the order in which they were made. */
  function enqueue<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = queue.then(() => work());
    queue = result.catch(() => {});
    return result;
  }

  async function loadRecord(): Promise<void> {
    const request = ++recordRequests;
    const { query, cursor } = getState();
    if (cursor.record === undefined) return setState({ record: undefined, isRecordGone: false });
    const view = await call('record', { table: query.table, record: cursor.record });
    if (request !== recordRequests) return;
    const { record: shown } = getState();
    setState({ record: view ?? (shown?.id === cursor.record ? shown : undefined), isRecordGone: !view });
  }

  async function load(): Promise<void> {
    try {
      const overview = await call('overview', {});
      const { overview: known, query, isOffline } = getState();
      const first = overview.tables.find(({ size }) => size > 0) ?? overview.tables[0];
      if (first && !query.table) restore({ table: first.id }, {});
      if (overview.revision === known?.revision && !isOffline) return;
      setState({ overview, isOffline: false });
      await Promise.allSettled(Array.from(reloads, (reload) => reload()));
      if (isOffline) flush();
    } catch {
      setState({ isOffline: true });
    }
  }

  function restore(query: Query, cursor: Cursor): void {
    setState(({ jumps }) => ({ query: restamp(query), cursor, jumps: jumps + 1 }));
  }

  function visit(table: string, cursor: Cursor): void {
    setState(({ query, jumps, visits }) => ({
      query: query.table === table ? query : restamp({ table }),
      cursor,
      jumps: jumps + 1,
      visits: visits + 1,
    }));
  }

  function hold(draft: Draft): void {
    setState({ drafts: new Map(getState().drafts).set(draftId(draft), draft) });
  }

  function revert(draft: Draft): void {
    const drafts = new Map(getState().drafts);
    drafts.delete(draftId(draft));
    setState({ drafts });
  }

  const send: Session['send'] = async (name, request) => {
    const outcome: Outcome = await call(name, request);
    const { formulas } = outcome;
    if (!formulas) return outcome;
    const isYes = await new Promise<boolean>((answer) => setState({ formulaQuestion: { formulas, answer } }));
    setState({ formulaQuestion: undefined });
    return isYes ? call(name, { ...request, overwritesFormulas: true }) : {};
  };

  function notify(text: string | undefined): void {
    setState({ notice: text === undefined ? undefined : { text, isError: false } });
  }

  async function sendDraft(draft: Draft): Promise<void> {
    const { table, record, field, text, isKey, group } = draft;
    const isLatest = (): boolean => getState().drafts.get(draftId(draft)) === draft;
    try {
      const { message } = await (isKey
        ? send('rename', { table, record, field, key: text })
        : send('edit', { table, changes: [{ record, field, text }], group }));
      await load();
      if (isLatest()) revert(draft);
      if (message) notify(message);
    } catch (error) {
      if (error instanceof OfflineError) {
        queuedDrafts.delete(draft);
        setState({ isOffline: true });
      } else if (isLatest()) hold({ ...draft, refusal: (error as Error).message });
    }
  }

  function flush(): void {
    clearTimeout(pause);
    for (const draft of getState().drafts.values()) {
      if (draft.refusal || queuedDrafts.has(draft)) continue;
      queuedDrafts.add(draft);
      void enqueue(() => sendDraft(draft));
    }
  }

  const attempt: Session['attempt'] = (work) => {
    flush();
    return enqueue(async () => {
      try {
        const { show, message } = await work();
        if (show) {
          const { query, cursor, jumps } = getState();
          const next = { record: show.record, field: show.field ?? cursor.field };
          if (show.table === query.table) setState({ cursor: next, jumps: jumps + 1 });
          else visit(show.table, next);
        }
        notify(message);
        return undefined;
      } catch (error) {
        return (error as Error).message;
      } finally {
        await load();
      }
    });
  };

  const complain = (text: string): void => setState({ notice: { text, isError: true } });
  const act: Session['act'] = (work) => void attempt(work).then((text) => text && complain(text));
  const refusedDrafts = (): Draft[] =>
    Array.from(getState().drafts.values()).filter(({ refusal }) => refusal);

  store.subscribe(({ query, cursor }, previous) => {
    // A failure is reported by the next poll.
    if (query.table !== previous.query.table || cursor.record !== previous.cursor.record)
      loadRecord().catch(() => {});
  });

  return {
    store,
    refresh: () => enqueue(load),
    onRevision(reload) {
      reloads.add(reload);
      return () => void reloads.delete(reload);
    },
    openTable: (table) => visit(table, {}),
    show: ({ table, record, field }) => visit(table, { record, field }),
    restore,
    setQuery: (change) => setState({ query: restamp({ ...getState().query, ...change }) }),
    setCursor: (cursor) => setState({ cursor }),
    hold,
    type(draft) {
      hold(draft);
      clearTimeout(pause);
      pause = window.setTimeout(flush, TYPING_PAUSE_MS);
    },
    flush,
    revert,
    send,
    attempt,
    act,
    complain,
    review: () =>
      act(async () => {
        const { length } = refusedDrafts();
        if (length > 0)
          throw new Error(`Fix or revert ${countOf(length, 'edit')} that could not be applied first.`);
        await load();
        const { unsaved, conflicts } = getState().overview!;
        if (unsaved.length + conflicts.length === 0) return { message: 'There is nothing to save.' };
        setState({ isReviewing: true });
        return {};
      }),
    undoOrRedo(direction) {
      const refused = refusedDrafts().at(-1);
      if (refused && direction === 'undo') revert(refused);
      else act(() => call(direction, {}));
    },
  };
}

export const SessionContext = createContext<Session | undefined>(undefined);

export const useSession = (): Session => useContext(SessionContext)!;

export function useSessionState<Part>(select: (state: State) => Part): Part {
  return useStore(useSession().store, select);
}

export const useRevision = (): string | undefined => useSessionState(({ overview }) => overview?.revision);
