import { createContext, useContext } from 'react';
import { createStore, useStore, type StoreApi } from 'zustand';
import type { Outcome, Overview, RecordAddress, RecordHandle, RecordView } from '../form-protocol.ts';
import { call, count } from './client.ts';

/** Text that was typed into a field of the open record and has not reached the server yet. */
export interface Draft {
  readonly record: RecordHandle;
  readonly text: string;
  /** Why the server rejected the text. */
  readonly refusal?: string;
}

export interface State {
  readonly overview?: Overview;
  readonly address?: RecordAddress;
  readonly record: RecordView | null;
  /** By the field's id. */
  readonly drafts: ReadonlyMap<string, Draft>;
  readonly notice?: { readonly text: string; readonly isError: boolean };
  readonly isOffline: boolean;
}

export interface Session {
  readonly store: StoreApi<State>;
  refresh(): Promise<void>;
  type(field: string, text: string): void;
  revert(field: string): void;
  /** Runs `work` once the server has accepted all drafts. Returns an error message if a draft or `work` fails. */
  attempt(work: (record: RecordHandle) => Promise<Outcome>): Promise<string | undefined>;
  /** Like `attempt`, but shows the error message as a notice. */
  act(work: (record: RecordHandle) => Promise<Outcome>): void;
  show(address: RecordAddress): void;
  save(): void;
  undoOrRedo(direction: 'undo' | 'redo'): void;
}

const TYPING_PAUSE_MS = 250;

const handleOf = (record: RecordView | null): RecordHandle => {
  const { table = '', index = 0, epoch = -1 } = record ?? {};
  return { table, index, epoch };
};

export function createSession(): Session {
  const store = createStore<State>(() => ({ record: null, drafts: new Map(), isOffline: false }));
  const { getState, setState } = store;
  let queue: Promise<unknown> = Promise.resolve();
  let pause: number | undefined;

  /** Runs requests one at a time, so that no response arrives before an earlier edit is applied. */
  function enqueue<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = queue.then(() => work());
    queue = result.catch(() => {});
    return result;
  }

  function setDraft(field: string, draft: Draft | undefined): void {
    const drafts = new Map(getState().drafts);
    if (draft) drafts.set(field, draft);
    else drafts.delete(field);
    setState({ drafts });
  }

  function revert(field: string): void {
    setDraft(field, undefined);
    setState({ notice: undefined });
  }

  async function load(wanted?: RecordAddress): Promise<void> {
    try {
      const overview = await call('overview', {});
      const { address: shown, overview: known, record: open } = getState();
      if (!wanted && overview.revision === known?.revision) return setState({ isOffline: false });
      const { table: id, index = 0 } = wanted ?? shown ?? {};
      const table = overview.tables.find((each) => each.id === id) ?? overview.tables[0];
      const address = table && { table: table.id, index: Math.max(0, Math.min(index, table.size - 1)) };
      const key = wanted || open?.table !== table?.id ? undefined : open?.key;
      const record = address ? await call('record', { ...address, key }) : null;
      // Text that was typed during these requests belongs to the record that is still shown, so send it first.
      if (wanted && getState().drafts.size > 0 && !(await sendDrafts())) return;
      setState({ overview, address: record ?? address, record, isOffline: false });
    } catch {
      setState({ isOffline: true });
    }
  }

  /** Returns false if the server rejects a draft. */
  async function sendDrafts(): Promise<boolean> {
    for (const [field, draft] of getState().drafts) {
      const isLatest = (): boolean => getState().drafts.get(field) === draft;
      try {
        await call('set', { ...draft.record, field, text: draft.text });
        await load();
        if (isLatest()) setDraft(field, undefined);
      } catch (error) {
        if (isLatest()) setDraft(field, { ...draft, refusal: (error as Error).message });
      }
    }
    const left = Array.from(getState().drafts.values());
    return left.some(({ refusal }) => refusal) ? false : left.length === 0 || sendDrafts();
  }

  const attempt: Session['attempt'] = (work) =>
    enqueue(async () => {
      if (!(await sendDrafts())) return 'One field could not take what you typed. Fix it or revert it first.';
      try {
        const { show, message } = await work(handleOf(getState().record));
        await load(show);
        setState({ notice: message === undefined ? undefined : { text: message, isError: false } });
        return undefined;
      } catch (error) {
        await load();
        return (error as Error).message;
      }
    });

  const act: Session['act'] = (work) =>
    void attempt(work).then((text) => text && setState({ notice: { text, isError: true } }));

  return {
    store,
    attempt,
    act,
    refresh: () => enqueue(load),
    type(field, text) {
      setDraft(field, { record: handleOf(getState().record), text });
      clearTimeout(pause);
      pause = window.setTimeout(() => void enqueue(sendDrafts), TYPING_PAUSE_MS);
    },
    revert,
    show: (address) => act(async () => ({ show: address })),
    save: () =>
      act(async () => {
        const outcome = await call('save', {});
        const { errors = 0 } = getState().overview ?? {};
        return errors > 0 ? { message: `Saved, with ${count(errors, 'error')} still to fix.` } : outcome;
      }),
    undoOrRedo(direction) {
      const refused = Array.from(getState().drafts).find(([, { refusal }]) => refusal);
      if (refused && direction === 'undo') revert(refused[0]);
      else act(() => call(direction, {}));
    },
  };
}

export const SessionContext = createContext<Session | undefined>(undefined);

export const useSession = (): Session => useContext(SessionContext)!;

export function useSessionState<Part>(select: (state: State) => Part): Part {
  return useStore(useSession().store, select);
}
