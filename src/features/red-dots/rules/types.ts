import type { RedDotList, RedDotPath, RedDotValue } from '../types.ts';

/** A zustand store, or anything shaped like one. */
export interface RuleStore<State> {
  getState(): State;
  subscribe(listener: () => void): () => void;
}

export interface RuleInput<Slice, Path extends string = RedDotPath> {
  /** What `select` picked from the store. */
  slice: Slice;
  /** The count at one of the paths in `reads`. */
  get(path: Path): number;
}

/** When a check runs again. */
export interface RuleTriggers<State, Slice, Path extends string = RedDotPath> {
  /** Names that `emit` is called with. */
  on?: string | readonly string[];
  store?: RuleStore<State>;
  /** The check runs again when what this returns is no longer the same. @default the whole state */
  select?: (state: State) => Slice;
  /** Other red dots that the check depends on. It runs after the rules that drive them. */
  reads?: readonly Path[];
}

export interface RedDotRule<State, Slice, Path extends string = RedDotPath> extends RuleTriggers<
  State,
  Slice,
  Path
> {
  /** What `explainRedDot` and the inspector call the rule. @default the name of the `check` function, if it has its own */
  name?: string;
  /** Returns the leaf's value, or a list that becomes the node's children, or nothing while there is no data. */
  check(input: RuleInput<Slice, Path>): RedDotValue | RedDotList | null | undefined;
}

/** Describes a rule in an explanation. */
export interface RedDotRuleInfo {
  /** The path that the rule was added at. */
  path: string;
  name: string | undefined;
  /** The events that run it. */
  on: readonly string[];
  /** The red dots that it depends on. */
  reads: readonly string[];
  /** Whether a change of a store runs it. */
  hasStore: boolean;
}

export interface RedDotGate<State, Slice, Path extends string = RedDotPath> extends RuleTriggers<
  State,
  Slice,
  Path
> {
  isOpen(input: RuleInput<Slice, Path>): boolean;
  /** What `explainRedDot` says while it is shut. @default 'locked' */
  reason?: string;
}

export interface RedDotRules<Path extends string = RedDotPath> {
  /** Drives a node by a check, which first runs in the next flush. Returns the function that removes both. */
  add<State = undefined, Slice = State>(path: Path, rule: RedDotRule<State, Slice, Path>): () => void;
  /** Makes a node and all under it count as zero unless `isOpen`. Returns the function that removes the gate. */
  gate<State = undefined, Slice = State>(path: Path, gate: RedDotGate<State, Slice, Path>): () => void;
  /** Queues the rules and gates that name this event for the next flush. */
  emit(event: string): void;
}
