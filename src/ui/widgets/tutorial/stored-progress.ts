import { createSharedValue, type SharedValue } from '../../../shared/shared-value.ts';
import type { TutorialHost } from './types.ts';

/** How far one account is in one tutorial. */
export interface Progress {
  /** The ids of the steps that have ended, the most recent last. */
  readonly done: readonly string[];
  readonly ended?: 'finished' | 'skipped';
}

/** By the tutorial's id. */
type AllProgress = Record<string, Progress>;

export const NO_PROGRESS: Progress = { done: [] };

/** One tutorial's progress in one account. */
export interface StoredProgress extends Pick<SharedValue<AllProgress, Progress>, 'save' | 'subscribe'> {
  read(): Progress;
  write(progress: Progress): void;
}

export function openStoredProgress(
  { storage, runtime }: TutorialHost,
  key: string,
  id: string,
): StoredProgress {
  const shared = createSharedValue({ storage, key, version: 1, validPart, merge }, runtime);
  return {
    read: () => new Map(Object.entries(shared.read())).get(id) ?? NO_PROGRESS,
    write(progress) {
      shared.change(id, progress);
      shared.save();
    },
    save: shared.save,
    subscribe: shared.subscribe,
  };
}

function merge(stored: AllProgress | undefined, changes: ReadonlyMap<string, Progress>): AllProgress {
  return { ...stored, ...Object.fromEntries(changes) };
}

function isProgress(value: unknown): boolean {
  const { done, ended } = Object(value) as Record<keyof Progress, unknown>;
  const hasSteps = Array.isArray(done) && done.every((id) => typeof id === 'string');
  return hasSteps && (ended === undefined || ended === 'finished' || ended === 'skipped');
}

function validPart(data: unknown): AllProgress | undefined {
  if (typeof data !== 'object' || data === null || Array.isArray(data)) return undefined;
  const valid = Object.entries(data).filter(([, progress]) => isProgress(progress));
  return (valid.length === Object.keys(data).length ? data : Object.fromEntries(valid)) as AllProgress;
}
