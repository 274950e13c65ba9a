import { hasWindow } from '../../shared/listen.ts';
import type { Runtime } from '../../shared/runtime.ts';
import { createSharedValue } from '../../shared/shared-value.ts';
import type { HudStorage } from '../../shared/storage.ts';
import { faultOf, type Binding } from './key-binding.ts';

const PARTS = ['key', 'button'] as const;

/** Only what the player changed, so that new defaults reach everyone else. `null` is unbound. */
type Rebindings = Record<string, Record<string, unknown>>;

interface Change {
  action: string;
  part: keyof Binding;
  value: string | null;
}

/** The player's changes to the game's bindings. */
export interface StoredBindings {
  /** The defaults with the player's changes. */
  applyTo(defaults: ReadonlyMap<string, Binding>): [action: string, binding: Binding][];
  /** Saves the changes together, so that a swap is never stored by half. */
  rebind(changes: readonly (readonly [action: string, change: Binding])[]): void;
  erase(): void;
  /** Calls back when another tab has saved. Returns the function that stops it, after a last try to save. */
  subscribe(listener: () => void): () => void;
}

export function openStoredBindings(
  storage: HudStorage | undefined,
  key: string,
  runtime: Runtime,
): StoredBindings {
  // A server has no `localStorage` and no player, so the defaults apply and there is no fault to report.
  const report = storage || hasWindow() ? runtime.report : () => {};
  const shared = createSharedValue({ storage, key, version: 1, validPart, merge }, { ...runtime, report });

  return {
    applyTo(defaults) {
      const stored = shared.read();
      return Array.from(defaults, ([action, binding]) => [action, withStored(binding, stored[action])]);
    },
    rebind(changes) {
      for (const [action, change] of changes) {
        for (const part of PARTS) {
          if (part in change)
            shared.change(`${part} ${action}`, { action, part, value: change[part] ?? null });
        }
      }
      shared.save();
    },
    erase: shared.erase,
    subscribe(listener) {
      const stop = shared.subscribe(listener);
      return () => {
        stop();
        shared.save();
      };
    },
  };
}

/** A stored key or button that does not exist leaves the default in place, so the action can still be used. */
function withStored(binding: Binding, stored: Rebindings[string] = {}): Binding {
  const parts = PARTS.filter((part) => part in stored).map((part) => ({ [part]: stored[part] ?? undefined }));
  return Object.assign({}, binding, ...parts.filter((part) => !faultOf(part)));
}

function merge(stored: Rebindings | undefined, changes: ReadonlyMap<string, Change>): Rebindings {
  const merged = new Map(Object.entries(stored ?? {}));
  for (const { action, part, value } of changes.values()) {
    merged.set(action, { ...merged.get(action), [part]: value });
  }
  return Object.fromEntries(merged);
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function validPart(data: unknown): Rebindings | undefined {
  if (!isRecord(data)) return undefined;
  const valid = Object.entries(data).filter(([, parts]) => isRecord(parts));
  return (valid.length === Object.keys(data).length ? data : Object.fromEntries(valid)) as Rebindings;
}
