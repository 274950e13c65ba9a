import type { RecordAddress } from '../../form-protocol.ts';
import type { Content, Document } from './documents.ts';

export interface Change {
  readonly document: Document;
  readonly label: string;
  readonly record: RecordAddress;
  /** Consecutive changes with the same group are undone together, such as the keystrokes in one field. */
  readonly group?: string;
}

/** Keeps only the bytes that differ, so that a step in a large file stays small. */
interface Step extends Change {
  readonly head: number;
  readonly tail: number;
  readonly middle: Content;
}

export type Direction = 'undo' | 'redo';

export interface History {
  /** Records a change that has been applied. */
  push(change: Change, before: Content): void;
  peek(direction: Direction): Change | undefined;
  undoOrRedo(direction: Direction): Change | undefined;
  /** Makes the next change a separate undo step, even if it has the same group. */
  endGroup(): void;
  forget(document: Document): void;
}

/** The step that turns the document's current content into `target`. */
function stepTo(target: Content, change: Change): Step {
  const { current } = change.document;
  if (!target || !current) return { ...change, head: 0, tail: 0, middle: target };
  const shortest = Math.min(target.length, current.length);
  let head = 0;
  let tail = 0;
  while (head < shortest && target[head] === current[head]) head++;
  while (head + tail < shortest && target[target.length - 1 - tail] === current[current.length - 1 - tail])
    tail++;
  return { ...change, head, tail, middle: Buffer.from(target.subarray(head, target.length - tail)) };
}

function applyStep({ head, tail, middle }: Step, content: Content): Content {
  if (!middle || !content) return middle;
  return Buffer.concat([content.subarray(0, head), middle, content.subarray(content.length - tail)]);
}

export function createHistory(): History {
  const steps: Record<Direction, Step[]> = { undo: [], redo: [] };
  let openGroup: string | undefined;

  return {
    push(change, before) {
      const joined = change.group !== undefined && change.group === openGroup ? steps.undo.pop() : undefined;
      steps.undo.push(stepTo(joined ? applyStep(joined, before) : before, change));
      steps.redo = [];
      openGroup = change.group;
    },
    peek: (direction) => steps[direction].at(-1),
    undoOrRedo(direction) {
      openGroup = undefined;
      const step = steps[direction].pop();
      if (!step) return undefined;
      const before = step.document.current;
      step.document.current = applyStep(step, before);
      steps[direction === 'undo' ? 'redo' : 'undo'].push(stepTo(before, step));
      return step;
    },
    endGroup: () => void (openGroup = undefined),
    forget(document) {
      openGroup = undefined;
      steps.undo = steps.undo.filter((step) => step.document !== document);
      steps.redo = steps.redo.filter((step) => step.document !== document);
    },
  };
}
