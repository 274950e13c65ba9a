import { HudError, quote } from '../../shared/hud-error.ts';
import { hasWindow, listen, undoAll } from '../../shared/listen.ts';
import type { InputManager } from './create-input.ts';
import type { Binding } from './key-binding.ts';
import { takePresses } from './next-press.ts';

export interface CaptureOptions {
  /** Takes only this device's presses. A press on the other cancels. The mouse counts as keyboard. @default either */
  device?: 'keyboard' | 'gamepad';
  /** If other actions have the binding: give them this action's old one, change nothing, or let all keep it. @default 'swap' */
  onConflict?: 'swap' | 'refuse' | 'share';
  /** Keys and buttons that cancel and are not bound, such as `['Escape', 'Start']`. @default none */
  cancelOn?: readonly string[];
  /** Cancels when it aborts. */
  signal?: AbortSignal;
}

/** `binding` holds only the key or the button that was pressed. `conflicts` are the other actions that had it. */
export type CaptureOutcome<Action extends string = string> =
  | { readonly status: 'bound' | 'refused'; readonly binding: Binding; readonly conflicts: readonly Action[] }
  | { readonly status: 'cancelled' };

interface Rebindable<Action extends string> {
  readonly actions: readonly Action[];
  binding(action: Action): Binding;
  rebind(changes: readonly (readonly [Action, Binding])[]): void;
}

export interface BindingCapture<Action extends string> {
  start(action: Action, options?: CaptureOptions): Promise<CaptureOutcome<Action>>;
  cancel(): void;
  isActive(): boolean;
}

const CHOICES = { device: ['keyboard', 'gamepad'], onConflict: ['swap', 'refuse', 'share'] };

function checkOptions(options: CaptureOptions): void {
  for (const name of ['device', 'onConflict'] as const) {
    const value = options[name];
    if (value === undefined || CHOICES[name].includes(value)) continue;
    const known = CHOICES[name].map(quote).join(', ');
    throw new HudError('invalid-option', `hotkeys.capture got ${name} ${quote(value)}. Use one of ${known}.`);
  }
}

export function createBindingCapture<Action extends string>(
  input: InputManager,
  bindings: Rebindable<Action>,
): BindingCapture<Action> {
  let cancel: (() => void) | undefined;

  function bind(
    action: Action,
    pressed: Binding | undefined,
    { device, onConflict = 'swap', cancelOn }: CaptureOptions,
  ): CaptureOutcome<Action> {
    const part = (device ? device === 'gamepad' : pressed?.button) ? 'button' : 'key';
    const value = pressed?.[part];
    if (!pressed || !value || cancelOn?.includes(value)) return { status: 'cancelled' };

    const old = bindings.binding(action)[part];
    if (value === old) return { status: 'bound', binding: pressed, conflicts: [] };
    const conflicts = bindings.actions.filter((other) => bindings.binding(other)[part] === value);
    if (conflicts.length > 0 && onConflict === 'refuse')
      return { status: 'refused', binding: pressed, conflicts };

    const swapped = onConflict === 'swap' ? conflicts : [];
    bindings.rebind([[action, pressed], ...swapped.map((other) => [other, { [part]: old }] as const)]);
    return { status: 'bound', binding: pressed, conflicts };
  }

  return {
    start(action, options = {}) {
      const { signal } = options;
      bindings.binding(action);
      checkOptions(options);
      cancel?.();
      if (signal?.aborted || !hasWindow()) return Promise.resolve({ status: 'cancelled' });

      return new Promise((resolve) => {
        function finish(pressed?: Binding): void {
          // A modifier's release may come after the end.
          if (cancel !== abort) return;
          cancel = undefined;
          stop();
          resolve(bind(action, pressed, options));
        }
        const abort = (cancel = () => finish());
        const stop = undoAll(takePresses(input, finish), signal && listen(signal, 'abort', abort));
      });
    },
    cancel: () => cancel?.(),
    isActive: () => cancel !== undefined,
  };
}
