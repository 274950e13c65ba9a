import { subscribeWithSelector } from 'zustand/middleware';
import { createStore, type StateCreator } from 'zustand/vanilla';
import { attempt } from '../../shared/attempt.ts';
import { HIDDEN, type Version } from './history.ts';
import type { Tree } from './tree.ts';
import type { RedDotSnapshot, RedDotsOptions, RedDotsState, RedDotsStore } from './types.ts';

type State = RedDotsState<string>;
/** The `devtools` middleware takes the name of an action as a third argument. */
type SetState = (state: State, replace: true, action?: string) => void;

export interface StoreConnection {
  readonly store: RedDotsStore<string> & { devtools?: { cleanup(): void } };
  /** Sets the state to the tree's latest version. */
  publish(revision: number): void;
}

/** Without a version, every count is zero. */
function createSnapshot(tree: Tree, version?: Version): RedDotSnapshot<string> {
  function get(path: string): number {
    const values = tree.lineage(path).map((ancestor) => version?.valueAt(ancestor) ?? 0);
    return values.includes(HIDDEN) ? 0 : values.pop()!;
  }

  function listCounts(): Record<string, number> {
    const entries = (version?.paths() ?? []).sort().map((path) => [path, get(path)] as const);
    return Object.freeze(Object.fromEntries(entries.filter(([, count]) => count)));
  }

  // Kept, because `useStore` renders for ever if each read gives a new object.
  let counts: Record<string, number> | undefined;
  const toJSON = (): Record<string, number> => (counts ??= listCounts());

  return {
    // A getter, because listing takes time in proportion to the tree's size.
    get counts() {
      return toJSON();
    },
    get,
    toJSON,
    [Symbol.for('nodejs.util.inspect.custom')]: toJSON,
  };
}

export function connectStore(tree: Tree, middleware: RedDotsOptions['middleware']): StoreConnection {
  let state: State = { tree: createSnapshot(tree), revision: 0 };
  let setState: SetState;

  const createState = (set: SetState): State => {
    setState = set;
    return state;
  };

  const store = createStore<State>((set, get, api) => {
    const { subscribe } = api;
    // zustand stops notifying at the first listener that throws.
    api.subscribe = (listener) =>
      subscribe((...states) => {
        attempt(tree.runtime.report, () => listener(...states));
      });
    // Only a flush sets the state. Time travel in Redux DevTools would put parsed JSON in its place.
    api.setState = (next: unknown) => next === state && set(state, true);
    const creator = (middleware?.(createState as never) ?? createState) as () => State;
    return (subscribeWithSelector(creator) as StateCreator<State>)(api.setState, get, api);
  });

  return {
    store: store as RedDotsStore<string>,
    publish(revision) {
      state = { tree: createSnapshot(tree, tree.history.latest()), revision };
      setState(state, true, 'flush');
    },
  };
}
