import { HudError, quote } from '../../shared/hud-error.ts';
import { GAMEPAD_BUTTONS, type GamepadButtonName } from './gamepad-controls.ts';
import { isKeyCode } from './key-codes.ts';
import { MOUSE_BUTTONS } from './mouse-buttons.ts';

export interface Binding {
  /** A physical key as in `KeyboardEvent.code`, or a mouse button such as `'MouseRight'`, after any of `Ctrl+`, `Alt+`, `Meta+` and `Shift+`: `'Ctrl+KeyS'`. */
  readonly key?: string;
  readonly button?: GamepadButtonName;
}

const MODIFIERS = { Ctrl: 'ctrlKey', Alt: 'altKey', Meta: 'metaKey', Shift: 'shiftKey' } as const;
const MODIFIER_PREFIX = /^((Ctrl|Alt|Meta|Shift)\+)*/;

const isModifierKey = (code: string, name: string): boolean =>
  code.startsWith(name === 'Ctrl' ? 'Control' : name);

/** The `key` of a binding for this event, as a "press a key" screen needs it. */
export function keyOf(
  event: Pick<KeyboardEvent, 'code' | 'ctrlKey' | 'altKey' | 'metaKey' | 'shiftKey'>,
): string {
  // A modifier that is itself the key does not modify it.
  const held = Object.entries(MODIFIERS).filter(
    ([name, flag]) => event[flag] && !isModifierKey(event.code, name),
  );
  return [...held.map(([name]) => name), event.code].join('+');
}

/** The same for a mouse button. A button past the fifth has none. */
export function keyOfClick({ button, ctrlKey, altKey, metaKey, shiftKey }: MouseEvent): string | undefined {
  const code = MOUSE_BUTTONS[button];
  return code && keyOf({ code, ctrlKey, altKey, metaKey, shiftKey });
}

/**
 * The keys that a binding may have to match a press, the exact one first. A player may be holding Shift to run, or
 * any modifier that is itself bound to an action, and can still open the bag.
 */
export function keysMatching(pressed: string, bindings: readonly Binding[]): string[] {
  const keys = new Set([pressed]);
  for (const name of Object.keys(MODIFIERS)) {
    const isBound = bindings.some(({ key }) => key && isModifierKey(key.replace(MODIFIER_PREFIX, ''), name));
    if (isBound || name === 'Shift') for (const key of keys) keys.add(key.replace(`${name}+`, ''));
  }
  return Array.from(keys);
}

/** Puts the modifiers in the order that `keyOf` gives. */
export function normalizeKey(key: string): string {
  const parts = key.split('+');
  const code = parts.pop();
  return [...Object.keys(MODIFIERS).filter((name) => parts.includes(name)), code].join('+');
}

/** Says what is wrong with a binding, if anything. */
export function faultOf({ key, button }: Binding): string | undefined {
  const code = typeof key === 'string' ? key.replace(MODIFIER_PREFIX, '') : '';
  if (key !== undefined && !isKeyCode(code) && !MOUSE_BUTTONS.includes(code)) {
    return `${quote(key)} is not a key. Use a KeyboardEvent.code, such as "KeyB", "Digit1" or "Shift+Space", or a mouse button, such as "MouseRight".`;
  }
  if (button !== undefined && !GAMEPAD_BUTTONS.includes(button)) {
    return `${quote(button)} is not a gamepad button. Use one of ${GAMEPAD_BUTTONS.join(', ')}.`;
  }
  return undefined;
}

export function checkBinding(action: string, binding: Binding): void {
  const fault = faultOf(binding);
  if (fault) throw new HudError('invalid-binding', `Cannot bind ${quote(action)}: ${fault}`);
}
