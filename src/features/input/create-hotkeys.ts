import { attempt } from '../../shared/attempt.ts';
import { HudError, quote } from '../../shared/hud-error.ts';
import { hasWindow, undoAll } from '../../shared/listen.ts';
import { createListeners } from '../../shared/listeners.ts';
import { heightOf, isReachable } from '../../shared/surfaces.ts';
import { isTextField } from '../../shared/text-field.ts';
import { targetOf } from '../../shared/tree.ts';
import { createBindingCapture, type CaptureOptions, type CaptureOutcome } from './capture-binding.ts';
import { GAMEPAD_BUTTONS } from './gamepad-controls.ts';
import type { InputHost } from './input-host.ts';
import { checkBinding, keyOf, keyOfClick, keysMatching, normalizeKey, type Binding } from './key-binding.ts';
import { watchMouseButtons } from './mouse-buttons.ts';
import { ORDER, type Claim, type Press } from './routing.ts';
import { mayBeHeld } from './scopes.ts';
import { openStoredBindings } from './stored-bindings.ts';
import { watchGamepads } from './watch-gamepads.ts';

const CONTROL = 'a,button,input,select,summary';

export interface HotkeyOptions {
  /** For an action that lasts while its key is held. */
  onRelease?: () => void;
  /** Also works under a modal, as a screenshot key should. @default false */
  always?: boolean;
}

export interface Hotkeys<Action extends string = string> {
  /** Runs `handler` when the action's key or button goes down. Returns the function that stops it. */
  on(action: Action, handler: () => void, options?: HotkeyOptions): () => void;
  binding(action: Action): Binding;
  /** Changes the parts given, and stores the change. `{ key: undefined }` unbinds the key. */
  rebind(action: Action, change: Binding): void;
  /** Binds the next key, mouse button or pad button, which neither the HUD nor the game hears. It never rejects. */
  capture(action: Action, options?: CaptureOptions): Promise<CaptureOutcome<Action>>;
  /** Goes back to the bindings that the game declared. */
  restoreDefaults(): void;
  /** Calls back when a binding changes. Returns the function that stops it. */
  subscribe(listener: () => void): () => void;
  dispose(): void;
}

/** How `useHotkey` says which window a handler belongs to. */
export interface PlacedHotkeyOptions extends HotkeyOptions {
  surface?: { readonly current: HTMLElement | null };
  /** For a widget that decides itself what a spotlight does to its press. @default false */
  keepsHold?: boolean;
}

interface Use extends PlacedHotkeyOptions {
  action: string;
  handler: () => void;
}

/** @param defaults The game's named actions, each with its key, its gamepad button or both. */
export function createHotkeys<Action extends string>(
  hud: InputHost,
  defaults: Record<Action, Binding>,
  { storageKey = 'visor:hotkeys' }: { storageKey?: string } = {},
): Hotkeys<Action> {
  const { input } = hud.internal;
  const { stack, runtime } = input.routing;
  const declared = new Map(Object.entries<Binding>(defaults));
  declared.forEach((binding, action) => checkBinding(action, binding));

  const stored = openStoredBindings(hud.storage, storageKey, runtime);
  const changed = createListeners(runtime.report);
  const uses = new Set<Use>();
  const holds = new Set<{ use: Use }>();
  let bindings = declared;

  function refresh(): void {
    bindings = new Map(
      stored
        .applyTo(declared)
        .map(([action, { key, button }]) => [action, { key: key && normalizeKey(key), button }]),
    );
    changed.emit();
  }

  function bindingOf(action: string): Binding {
    const binding = bindings.get(action);
    if (binding) return binding;
    const known = Array.from(declared.keys(), quote).join(', ');
    throw new HudError('unknown-action', `There is no hotkey action ${quote(action)}. Use one of ${known}.`);
  }

  const isAllowed = (action: string): boolean => mayBeHeld(input.scopes, null, action);

  /** The top window's handler among those whose binding passes `test`; of equals, the newest. */
  function topUse(test: (binding: Binding) => boolean, only?: readonly string[]): Use | undefined {
    const { barrier } = stack.getState();
    const heightOfUse = ({ surface }: PlacedHotkeyOptions): number =>
      surface?.current ? heightOf(surface.current) : 0;
    return Array.from(uses)
      .filter(
        ({ action }) => (!only || only.includes(action)) && isAllowed(action) && test(bindingOf(action)),
      )
      .filter(
        ({ always, surface }) =>
          always || (surface?.current ? isReachable(surface.current, barrier) : barrier === 0),
      )
      .sort((a, b) => heightOfUse(a) - heightOfUse(b))
      .at(-1);
  }

  function run(use: Use | undefined): Claim | undefined {
    if (!use) return undefined;
    attempt(runtime.report, use.handler);
    const hold = { use };
    holds.add(hold);
    return { onRelease: () => release(hold) };
  }

  function release(hold: { use: Use }): void {
    if (holds.delete(hold)) attempt(runtime.report, () => hold.use.onRelease?.());
  }

  function releaseForbidden(): void {
    for (const hold of holds) if (!hold.use.keepsHold && !isAllowed(hold.use.action)) release(hold);
  }

  function findByKey(pressed: string, only?: readonly string[]): Use | undefined {
    return keysMatching(pressed, Array.from(bindings.values()))
      .map((matching) => topUse(({ key }) => key === matching, only))
      .find(Boolean);
  }

  function findByPress(press: Press, only?: readonly string[]): Use | undefined {
    if (press.device === 'gamepad') {
      return topUse(({ button }) => button !== undefined && button === GAMEPAD_BUTTONS[press.control], only);
    }
    const { event } = press;
    return event.repeat || isTextField(targetOf(event)) ? undefined : findByKey(keyOf(event), only);
  }

  function runAllowed(find: (only: readonly string[]) => Use | undefined): Claim | undefined {
    const [scope] = input.scopes.list();
    const use = scope?.allowedActions && find(scope.allowedActions());
    if (!use) return undefined;
    const claim = run(use);
    attempt(runtime.report, () => scope.onAllowedAction?.(use.action));
    return claim;
  }

  function onPress(press: Press): Claim | undefined {
    return press.device === 'keyboard' && activatesControl(press.event) ? undefined : run(findByPress(press));
  }

  function onMouseButton(event: PointerEvent): Claim | undefined {
    const key = keyOfClick(event);
    const target = targetOf(event);
    if (!key || capture.isActive() || !(target instanceof Element) || target.closest(CONTROL))
      return undefined;
    const isOnGame =
      input.api.isGameEvent(event) &&
      (target.matches('html,body,canvas') || input.routing.canvas?.contains(target));
    return (
      runAllowed((only) => findByKey(key, only)) ??
      (isOnGame && !input.scopes.zones() ? run(findByKey(key)) : undefined)
    );
  }

  function rebind(changes: readonly (readonly [string, Binding])[]): void {
    stored.rebind(changes);
    refresh();
  }

  const actions = Object.keys(defaults) as Action[];
  const capture = createBindingCapture<Action>(input, { actions, binding: bindingOf, rebind });
  refresh();
  const dispose = input.untilDisposed(
    undoAll(
      input.onPress((press) => runAllowed((only) => findByPress(press, only)), ORDER.beforeFocus),
      input.onPress(onPress, ORDER.hotkeys),
      hasWindow() ? watchMouseButtons(input.keys, onMouseButton) : undefined,
      watchGamepads(input),
      input.scopes.subscribe(releaseForbidden),
      stored.subscribe(refresh),
      capture.cancel,
    ),
  );

  return {
    on(action, handler, options) {
      bindingOf(action);
      const use = { ...options, action, handler };
      uses.add(use);
      return () => void uses.delete(use);
    },
    binding: bindingOf,
    rebind(action, change) {
      bindingOf(action);
      checkBinding(action, change);
      rebind([[action, change]]);
    },
    capture: capture.start,
    restoreDefaults() {
      stored.erase();
      refresh();
    },
    subscribe: changed.add,
    dispose,
  };
}

function activatesControl({ key, target }: KeyboardEvent): boolean {
  return (key === 'Enter' || key === ' ') && target instanceof Element && target.matches(CONTROL);
}
