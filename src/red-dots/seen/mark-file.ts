import type { ReportError } from '../../core/listeners.ts';
import { createStoredValue, type HudStorage } from '../../core/storage.ts';

// Every later release must read this format. Add kinds of mark and fields freely: a release keeps the
// entries that it does not understand, as they are. Never change what an existing one means.

const FORMAT_VERSION = 1;
export const MAX_MARKS = 10_000;
export const PERIODS = ['day', 'week', 'month'] as const;

export type Period = (typeof PERIODS)[number];

export type Mark =
  | { path: string; until: 'rise'; count: number }
  | { path: string; until: 'version'; version: string }
  | { path: string; until: Period; at: number }
  | { path: string; until: 'forever' };

export type TimedMark = Extract<Mark, { at: number }>;

/** A stored mark, perhaps of a kind that a later release added. */
interface Entry {
  path: string;
  [field: string]: unknown;
}

function isEntryList(data: unknown): data is Entry[] {
  return Array.isArray(data) && data.every((entry) => typeof entry?.path === 'string');
}

export function isTimed(entry: Entry): entry is TimedMark {
  return PERIODS.includes(entry.until as Period) && typeof entry.at === 'number';
}

function isKnown(entry: Entry): entry is Mark {
  if (entry.until === 'rise') return typeof entry.count === 'number';
  if (entry.until === 'version') return typeof entry.version === 'string';
  return entry.until === 'forever' || isTimed(entry);
}

/** Drops the oldest past the limit. Marks that wait for a rise go first, as they matter least. */
function withinLimit(entries: Entry[]): Entry[] {
  let excess = entries.length - MAX_MARKS;
  return entries.filter(({ until }) => until !== 'rise' || excess-- <= 0).slice(-MAX_MARKS);
}

/** One account's marks in storage. */
export interface MarkFile {
  /** What is stored, with the changes that are not stored yet. */
  read(): Map<string, Mark>;
  /** Undefined removes the path's mark. The changes of one task are saved together, at its end. */
  write(path: string, mark: Mark | undefined): void;
  save(): void;
  erase(): void;
  /** Calls back when another tab has saved. Returns the function that stops it. */
  subscribe(listener: () => void): () => void;
}

export interface MarkFileOptions {
  storage: HudStorage | undefined;
  key: string;
  hasExpired(mark: TimedMark): boolean;
}

export function openMarkFile({ storage, key, hasExpired }: MarkFileOptions, report: ReportError): MarkFile {
  const stored = createStoredValue({ storage, key, version: FORMAT_VERSION, isValid: isEntryList }, report);
  // Only changes are saved, on top of what is stored by then, so two tabs keep each other's marks.
  const changes = new Map<string, Mark | undefined>();
  let isSaveDue = false;

  function withChanges(entries: Entry[] = []): Entry[] {
    const untouched = entries.filter(({ path }) => !changes.has(path));
    return [...untouched, ...Array.from(changes.values()).filter((mark) => mark !== undefined)];
  }

  function save(): void {
    isSaveDue = false;
    if (changes.size === 0) return;
    const isSaved = stored.update((entries) => {
      const kept = withinLimit(
        withChanges(entries).filter((entry) => !(isTimed(entry) && hasExpired(entry))),
      );
      return kept.length > 0 ? kept : undefined;
    });
    if (isSaved) changes.clear();
  }

  return {
    read: () =>
      new Map(
        withChanges(stored.read())
          .filter(isKnown)
          .map((mark) => [mark.path, mark]),
      ),
    write(path, mark) {
      changes.delete(path);
      changes.set(path, mark);
      if (!isSaveDue) queueMicrotask(save);
      isSaveDue = true;
    },
    save,
    erase() {
      changes.clear();
      stored.update(() => undefined);
    },
    subscribe: stored.subscribe,
  };
}
