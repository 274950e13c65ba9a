import { HudError, quote } from './hud-error.ts';
import { listen } from './listen.ts';
import type { ReportError } from './listeners.ts';

/** Where settings and seen marks are kept. It is synchronous; `localStorage` and `sessionStorage` both fit. */
export interface HudStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
  removeItem(key: string): void;
}

export interface StoredValueOptions<Value> {
  /** @default localStorage */
  storage: HudStorage | undefined;
  key: string;
  /** Raise it only for a change that older releases would misread: they leave such data alone. */
  version: number;
  /** Checks what was stored. */
  isValid(data: unknown): data is Value;
}

/**
 * One value, stored as the JSON `{ "version": 1, "data": ... }`. No method throws: storage that is full,
 * blocked or corrupt is reported, once for each kind of fault.
 */
export interface StoredValue<Value> {
  /** Undefined if nothing is stored, or if it cannot be read. */
  read(): Value | undefined;
  /**
   * Stores what `change` makes of the value as it is now, which another tab may have altered. Undefined
   * removes it. Data that cannot be read is never overwritten. Returns whether it was stored.
   */
  update(change: (current: Value | undefined) => Value | undefined): boolean;
  /** Calls back when another tab changes the value. Returns the function that stops it. */
  subscribe(listener: () => void): () => void;
}

export function createStoredValue<Value>(
  { storage, key, version, isValid }: StoredValueOptions<Value>,
  report: ReportError,
): StoredValue<Value> {
  const reported = new Set<string>();
  // Where storage is blocked, merely naming `localStorage` throws.
  const open = (): HudStorage => storage ?? localStorage;

  function fail(code: string, problem: string, cause: unknown): undefined {
    if (reported.has(code)) return;
    reported.add(code);
    report(new HudError(code, `${quote(key)} ${problem} Until then, changes are kept in memory.`, { cause }));
  }

  function load(): { data?: Value } | undefined {
    try {
      const text = open().getItem(key);
      if (text == null) return {};
      const stored: { version?: unknown; data?: unknown } = JSON.parse(text);
      if (stored.version === version && isValid(stored.data)) return { data: stored.data };
      throw new TypeError(`This is not version ${version} of the format.`);
    } catch (error) {
      const problem =
        'cannot be read, so it is left alone. Allow storage, update the game or remove that item.';
      return fail('storage-unreadable', problem, error);
    }
  }

  return {
    read: () => load()?.data,
    update(change) {
      const current = load();
      if (!current) return false;
      const data = change(current.data);
      try {
        if (data === undefined) open().removeItem(key);
        else open().setItem(key, JSON.stringify({ version, data }));
        return true;
      } catch (error) {
        fail('storage-unwritable', 'cannot be stored. Free some space or allow storage.', error);
        return false;
      }
    },
    subscribe(listener) {
      if (typeof window === 'undefined') return () => {};
      // An event without a key means that the whole storage was cleared.
      return listen(window, 'storage', (event) => {
        if ((event.key ?? key) === key) listener();
      });
    },
  };
}
