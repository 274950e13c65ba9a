import {
  cycleFocus,
  dropFocus,
  isFocusInHostPage,
  NO_SCROLL,
  tabStopsOf,
  tryFocus,
} from '../../../shared/focus.ts';
import { keyName } from '../../../shared/key-name.ts';
import { undoAll } from '../../../shared/listen.ts';
import { heightOf, surfaceOf } from '../../../shared/surfaces.ts';
import { isTextField } from '../../../shared/text-field.ts';
import { focusedElement } from '../../../shared/tree.ts';
import { adjustControl } from '../../../features/input/adjust-control.ts';
import type { InputManager } from '../../../features/input/create-input.ts';
import { directionOf } from '../../../features/input/navigation.ts';
import { CONTROL_KEY, type Claim, type Press } from '../../../features/input/routing.ts';
import type { ActiveScope } from '../../../features/input/scopes.ts';
import { moveFocus, type Direction } from '../../../features/input/spatial-focus.ts';
import { GUIDED_FOCUS } from '../overlay/guided-focus.ts';
import { watchHud } from '../overlay/watch-hud.ts';

export const SKIP = '[data-hud-spotlight-skip]';

/** The controls that an element is or holds. */
export function controlsOf(element: HTMLElement | undefined): HTMLElement[] {
  return (element ? tabStopsOf(element) : []).filter((control) => !control.matches(':disabled'));
}

const heightOfHint = (hint: HTMLElement) => (): number => heightOf(surfaceOf(hint)!);

/** Back would close the window that the target is in. It moves focus to Skip instead. */
function focusSkip({ focus }: InputManager, hint: HTMLElement): void {
  hint.querySelector<HTMLElement>(SKIP)?.focus(NO_SCROLL);
  focus.adopt();
}

/** The hotkey actions that a step allows. */
export interface AllowedActions {
  readonly ofStep: readonly string[];
  /** Those that can be pressed now: none while the target is missing. */
  list(): readonly string[];
  onUse(action: string): void;
}

/** None while focus is on Skip, which an action bound to Enter or A would keep the player from pressing. */
function allow({ list, onUse }: AllowedActions): Pick<ActiveScope, 'allowedActions' | 'onAllowedAction'> {
  return { allowedActions: () => (focusedElement().matches(SKIP) ? [] : list()), onAllowedAction: onUse };
}

/** For a step played in the game: Back moves focus to Skip, and from there back to the game. */
export function offerSkip(input: InputManager, hint: HTMLElement, actions: AllowedActions): () => void {
  const back = (): void => (hint.contains(focusedElement()) ? dropFocus() : focusSkip(input, hint));
  return input.scopes.add({ height: heightOfHint(hint), sharesKeys: true, back, ...allow(actions) });
}

/** Keeps focus, keys and the gamepad to the target and the hint. Returns the function that frees them. */
export function confineInput(
  input: InputManager,
  hint: HTMLElement,
  target: HTMLElement | undefined,
  actions: AllowedActions,
): () => void {
  const { routing, focus, keys, scopes } = input;
  const zones = target ? [target, hint] : [hint];
  const stops = (): HTMLElement[] => zones.flatMap(controlsOf);
  const isPointing = (): boolean => /mouse|touch/.test(input.api.state.device);
  const isTypingInPage = (): boolean => isTextField(focusedElement()) && !routing.isInHud(focusedElement());

  // Keys reach the HUD first only while focus in it counts as steered, so it always does here. With a
  // pointer it rests on the hint, which leaves the target a control that was merely clicked.
  function holdFocus(): void {
    const isUnderPopup = scopes.zones()?.includes(hint) === false;
    if (isUnderPopup || isFocusInHostPage() || isTypingInPage()) return;
    const places = isPointing() ? stops().filter(isTextField) : stops();
    const isHeld =
      scopes.allows(focusedElement()) &&
      focus.steered() &&
      (focusedElement() !== hint || places.length === 0);
    if (isHeld || target?.matches(':active')) return;
    const mayStay =
      target?.contains(focusedElement()) && (!isPointing() || focusedElement().matches('select'));
    if (!mayStay) [...places, hint].some((stop) => tryFocus(stop, NO_SCROLL));
    focus.adopt();
  }

  function go(direction: Direction): void {
    if (adjustControl(focusedElement(), direction)) return;
    const isAmongSeveral = controlsOf(target).length > 1 && target!.contains(focusedElement());
    if (!isAmongSeveral || moveFocus(focusedElement(), direction, zones) !== 'moved') {
      cycleFocus(
        zones,
        focusedElement() === hint ? undefined : focusedElement(),
        direction === 'Left' || direction === 'Up',
      );
    }
    focus.adopt();
  }

  /** Hears what the focused control had no use for. */
  function onPress(press: Press): Claim | undefined {
    if (press.device === 'gamepad') {
      const direction = directionOf(press);
      if (direction && !keys.sendToHud(focusedElement(), 'keydown', `Arrow${direction}`)) go(direction);
      return {};
    }
    const key = keyName(press.event);
    if (key === 'Tab') return { repeats: true, keepsDefault: true };
    if (isTextField(focusedElement()) || key === 'Enter' || key === ' ') return undefined;
    if (key.startsWith('Arrow')) go(key.slice('Arrow'.length) as Direction);
    else if (focusedElement().matches('input,select')) return undefined;
    return { repeats: true };
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' && !CONTROL_KEY.test(keyName(event)) && !isTextField(event.target)) {
      // Not cancelled, so the browser's own shortcuts still work.
      event.stopPropagation();
    }
  }

  const back = (): void => focusSkip(input, hint);
  const pointsAt = (element: Element | null): boolean => Boolean(target?.contains(element));
  const leave = scopes.add({
    height: heightOfHint(hint),
    zones: () => zones,
    back,
    onKeyDown,
    onPress,
    pointsAt,
    allowsHolding: (control, action) =>
      pointsAt(control) || (action !== undefined && actions.ofStep.includes(action)),
    ...allow(actions),
  });
  const [first] = controlsOf(target);
  first?.setAttribute(GUIDED_FOCUS, '');
  holdFocus();
  return undoAll(watchHud(input, holdFocus).stop, leave, () => first?.removeAttribute(GUIDED_FOCUS));
}
