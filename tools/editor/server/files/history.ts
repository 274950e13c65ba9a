import type { Place } from '../../protocol.ts';
import type { Document } from './documents.ts';
import type { Recipe } from './draft.ts';
import type { Versions } from './versions.ts';

export interface Change {
  readonly label: string;
  /** What to show when it is undone or redone. */
  readonly place?: Place;
  /** Consecutive changes with the same group are undone together, such as the keystrokes in one field. */
  readonly group?: string;
  /** Set if no record was added, removed or moved. */
  readonly keepsPositions: boolean;
}

/** Taking the step turns each file from one version into the other. */
interface Step extends Change {
  readonly files: ReadonlyMap<Document, { readonly from: Recipe; readonly to: Recipe }>;
}

export type Direction = 'undo' | 'redo';

export interface History {
  /** Records a change that has been applied. `before` holds the earlier version of each file that it changed. */
  push(change: Change, before: ReadonlyMap<Document, Recipe>): void;
  peek(direction: Direction): Change | undefined;
  /** `isPartial` is set if some values stayed, since they have been changed on disk after the step. */
  undoOrRedo(direction: Direction): (Change & { readonly isPartial: boolean }) | undefined;
  /** Makes the next change a separate undo step, even if it has the same group. */
  endGroup(): void;
}

const MAX_STEPS = 500;

export function createHistory(versions: Versions): History {
  const steps: Record<Direction, Step[]> = { undo: [], redo: [] };
  let openGroup: string | undefined;

  const stepBack = (change: Change, before: ReadonlyMap<Document, Recipe>): Step => ({
    ...change,
    files: new Map(Array.from(before, ([document, to]) => [document, { from: document.current.recipe, to }])),
  });

  /** False if a file has changed on disk in between. One step would then undo that change too. */
  const follows = (step: Step, before: ReadonlyMap<Document, Recipe>): boolean =>
    step.files.size === before.size &&
    Array.from(step.files).every(([document, { from }]) => before.get(document) === from);

  return {
    push(change, before) {
      const last = steps.undo.at(-1);
      if (last && change.group !== undefined && change.group === openGroup && follows(last, before)) {
        const first = new Map(Array.from(last.files, ([document, { to }]) => [document, to]));
        const keepsPositions = last.keepsPositions && change.keepsPositions;
        steps.undo.splice(-1, 1, stepBack({ ...change, keepsPositions }, first));
      } else steps.undo = [...steps.undo.slice(1 - MAX_STEPS), stepBack(change, before)];
      steps.redo = [];
      openGroup = change.group;
    },
    peek: (direction) => steps[direction].at(-1),
    undoOrRedo(direction) {
      openGroup = undefined;
      const step = steps[direction].at(-1);
      if (!step) return undefined;
      const before = new Map(
        Array.from(step.files.keys(), (document) => [document, document.current.recipe]),
      );
      const keepsPositions = step.keepsPositions && follows(step, before);
      // If the file has changed on disk since the step, the step is merged into it, so that the other change stays.
      const results = Array.from(step.files, ([document, { from, to }]) => {
        const { current } = document;
        const mine = current.withRecipe(to);
        if (current.recipe === from) return { document, draft: mine, conflicts: [] };
        return { document, ...versions.merge({ base: current.withRecipe(from), mine, theirs: current }) };
      });
      for (const { document, draft } of results) document.current = draft;
      steps[direction].pop();
      steps[direction === 'undo' ? 'redo' : 'undo'].push(stepBack({ ...step, keepsPositions }, before));
      return { ...step, keepsPositions, isPartial: results.some(({ conflicts }) => conflicts.length > 0) };
    },
    endGroup: () => void (openGroup = undefined),
  };
}
