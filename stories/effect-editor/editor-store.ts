import type { EffectData } from 'visor-hud/motion';
import { persist } from 'zustand/middleware';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { formatSteps, parseSteps } from './definition.ts';
import { effectProblem, syntaxProblem } from './problems.ts';

const MAX_UNDOS = 200;

interface Version {
  text: string;
  /** Parsed from the last text with no syntax error. */
  steps: readonly unknown[];
  /** The last valid steps, which the preview shows. */
  effect: readonly EffectData[];
}

interface EditorState {
  present: Version;
  past: readonly Version[];
  future: readonly Version[];
  /** Whether the last edit was typed into the field that still has focus. */
  isTyping: boolean;
}

export interface EditorStore {
  store: StoreApi<EditorState>;
  setSteps(steps: readonly unknown[]): void;
  /** What is typed until `endTyping` is one step of undo. */
  typeSteps(steps: readonly unknown[]): void;
  typeText(text: string): void;
  endTyping(): void;
  undo(): void;
  redo(): void;
}

function withText(last: Version, text: string): Version {
  if (syntaxProblem(text)) return { ...last, text };
  const steps = parseSteps(text);
  return { text, steps, effect: effectProblem(steps) ? last.effect : (steps as EffectData[]) };
}

/** Saved work is checked as typed text is. If this throws, zustand keeps the initial state. */
function restore(saved: unknown, state: EditorState): EditorState {
  if (!saved) return state;
  const { text, steps } = saved as Pick<Version, 'text' | 'steps'>;
  return { ...state, present: [formatSteps(steps), text].reduce(withText, state.present) };
}

/** With a `storageKey`, the present version is saved in `localStorage`, even while it has errors. */
export function createEditorStore(initial: readonly unknown[], storageKey?: string): EditorStore {
  const start = (): EditorState => ({
    present: withText({ text: '', steps: [], effect: [] }, formatSteps(initial)),
    past: [],
    future: [],
    isTyping: false,
  });
  const store = storageKey
    ? createStore(
        persist(start, {
          name: storageKey,
          partialize: ({ present: { text, steps } }) => ({ text, steps }),
          merge: restore,
        }),
      )
    : createStore(start);

  function edit(text: string, isTyping: boolean): void {
    const { present, past, isTyping: wasTyping } = store.getState();
    if (text === present.text) return;
    store.setState({
      present: withText(present, text),
      past: isTyping && wasTyping ? past : [present, ...past].slice(0, MAX_UNDOS),
      future: [],
      isTyping,
    });
  }

  function travel(from: 'past' | 'future', to: 'past' | 'future'): void {
    const state = store.getState();
    const [present, ...rest] = state[from];
    if (present)
      store.setState({ present, [from]: rest, [to]: [state.present, ...state[to]], isTyping: false });
  }

  return {
    store,
    setSteps: (steps) => edit(formatSteps(steps), false),
    typeSteps: (steps) => edit(formatSteps(steps), true),
    typeText: (text) => edit(text, true),
    endTyping() {
      if (store.getState().isTyping) store.setState({ isTyping: false });
    },
    undo: () => travel('past', 'future'),
    redo: () => travel('future', 'past'),
  };
}
