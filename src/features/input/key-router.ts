import { dropFocus, focusCandidates, tryFocus } from '../../shared/focus.ts';
import { keyName } from '../../shared/key-name.ts';
import { listen, undoAll } from '../../shared/listen.ts';
import { createListeners } from '../../shared/listeners.ts';
import { ASIDE } from '../../shared/surfaces.ts';
import { isTextField } from '../../shared/text-field.ts';
import { focusedElement, targetOf } from '../../shared/tree.ts';
import type { FocusOrigin } from './focus-origin.ts';
import { hasPortalledPopup, popupOf } from './popups.ts';
import {
  CAPTURE,
  CONTROL_KEY,
  swallow,
  type Claim,
  type PressHandler,
  type Reach,
  type Routing,
} from './routing.ts';
import type { TapGuard } from './tap-guard.ts';
import { createTypingWatch } from './typing-watch.ts';

/** Keys that do not blur a clicked control, so that Shift+Tab starts from it. */
const KEEPS_FOCUS = /^(Tab|Shift|Control|Alt|Meta)$/;
const IME_KEY_CODE = 229;
/** An item that a drag-and-drop library is moving. The library hears keys on `document`. */
const DRAGGED = '[aria-roledescription][aria-pressed=true]';
/** Milliseconds after a key press within which a window that opens counts as the game's answer to that key. */
const ANSWER_TIME = 150;

interface HeldKey {
  /** `'nobody'`: the game got a synthetic `keyup`, and the real one is still to come. */
  owner: 'game' | 'hud' | 'nobody';
  down: KeyboardEvent;
  claim?: Claim;
  /** How the game gets the key back: by a new `keydown`, or only by the keyboard's own repeats. */
  resumesBy?: 'press' | 'repeat';
}

export interface KeyRouter {
  bind(root: HTMLElement): () => void;
  /** The same from any listener, even one that runs before the router's own. */
  isGameEvent(event: KeyboardEvent): boolean;
  /** Call as a key event leaves the HUD's own elements, and again if it leaves `document`. */
  reachOf(event: KeyboardEvent, from: Reach): Reach;
  readonly onEscapeOrF6: PressHandler;
  /** Sends the game a `keyup` for each key that it holds. */
  releaseGameKeys(): void;
  /** Sends the game a new `keydown` for each of those keys that is still held. */
  resumeGameKeys(): void;
  hasKeysToResume(): boolean;
  /** Calls back as the player leaves the window or the tab, before held keys are released. Returns the function that stops it. */
  onWindowLeave(listener: () => void): () => void;
  /** Ends a library's pointer drag, as Escape would. Returns whether there was one. */
  cancelDrag(): boolean;
  /** Sends a HUD element a key event that no one else hears. Returns whether it used it. */
  sendToHud(target: Element, type: 'keydown' | 'keyup', key: string): boolean;
}

const copyOf = (event: KeyboardEvent): KeyboardEvent => new KeyboardEvent(event.type, event);

export function createKeyRouter(
  routing: Routing,
  focus: FocusOrigin,
  isStrayTap: TapGuard,
  isPressingHud: () => boolean,
): KeyRouter {
  const held = new Map<string, HeldKey>();
  const leaves = createListeners(routing.runtime.report);
  /** Whether each event seen so far is the game's. One aimed at the HUD is not, and the game may get a copy. */
  const isForGame = new WeakMap<Event, boolean>();
  /** Key presses that are offered to the HUD's features once the focused control has had them. */
  const undecided = new WeakSet<Event>();
  /** Presses of Escape that end a library's pointer drag. dnd-kit does not mark them as used. */
  const dragCancels = new WeakSet<Event>();
  /** With two HUDs on a page, keys aimed at neither belong to the one used last. */
  let isInUse = true;
  let lastPress: { keys: HeldKey[]; at: number } | undefined;

  const { timers } = routing.runtime;
  const { isStrayTyping, forgetTyping } = createTypingWatch(routing);
  const idOf = (event: KeyboardEvent): string => event.code || event.key;
  const isAimedAtHud = (event: Event): boolean => routing.isInHud(targetOf(event));
  const isPointerDragging = (): boolean => isPressingHud() && routing.root!.querySelector(DRAGGED) !== null;
  const gameTarget = (): EventTarget => routing.canvas ?? document.body;

  function createGameEvent(type: string, { key, code, keyCode, location }: KeyboardEvent): KeyboardEvent {
    const event = new KeyboardEvent(type, { key, code, keyCode, location, bubbles: true, cancelable: true });
    isForGame.set(event, true);
    return event;
  }

  function releaseGameKeys(): void {
    for (const key of held.values()) {
      if (key.owner !== 'game') continue;
      key.owner = 'nobody';
      const sendKeyUp = (): boolean => gameTarget().dispatchEvent(createGameEvent('keyup', key.down));
      // A new press of the key that opened the window would open it again.
      const mayBeOpener = lastPress?.keys.includes(key) && timers.now() - lastPress.at < ANSWER_TIME;
      key.resumesBy = key.down.eventPhase ? undefined : mayBeOpener ? 'repeat' : 'press';
      // If this key's `keydown` is still being dispatched, wait, so that no listener gets the `keyup` first.
      if (key.down.eventPhase) timers.after(0, sendKeyUp);
      else sendKeyUp();
    }
  }

  const keysToResume = (): HeldKey[] =>
    Array.from(held.values()).filter((key) => key.owner === 'nobody' && key.resumesBy === 'press');

  /** Repeats are not enough: some engines ignore them, and a keyboard repeats only the key that was pressed last. */
  function resumeGameKeys(): void {
    const keys = keysToResume();
    if (keys.length > 0) lastPress = { keys, at: timers.now() };
    for (const key of keys) {
      key.owner = 'game';
      gameTarget().dispatchEvent((key.down = createGameEvent('keydown', key.down)));
    }
  }

  /** For when the real releases will go elsewhere: another tab, a browser menu. */
  function releaseAll(): void {
    releaseGameKeys();
    for (const { claim } of held.values()) claim?.onRelease?.();
    held.clear();
  }

  function onLeave(): void {
    leaves.emit();
    releaseAll();
  }

  function claimEscape(event: KeyboardEvent): boolean {
    if (routing.back(targetOf(event))) return true;
    if (focus.steered() && !routing.isBlocked()) dropFocus();
    return false;
  }

  function focusAside(): boolean {
    const aside = routing.root?.querySelector(ASIDE);
    return aside ? focusCandidates(aside).some((candidate) => tryFocus(candidate)) : false;
  }

  function offer(event: KeyboardEvent): Claim | undefined {
    const claim = routing.offer({ device: 'keyboard', event });
    if (claim && !claim.keepsDefault) event.preventDefault();
    return claim;
  }

  /** Gives a new press to the HUD's features if one wants it, else to the focused control or the game. */
  function decide(event: KeyboardEvent, key: HeldKey, control?: HTMLElement): void {
    key.owner = 'hud';
    if (control && event.defaultPrevented) return;

    // A menu or a list has a use for every letter, and for the arrows.
    if (control && event.key !== 'Escape' && popupOf(control)) return;

    const wasBlocked = routing.isBlocked();
    key.claim = offer(event);
    if (key.claim) return;

    const isControlKey = control && (CONTROL_KEY.test(keyName(event)) || control.matches('select:focus'));
    if (!wasBlocked && !isTextField(targetOf(event)) && !isControlKey) key.owner = 'game';
  }

  function isOnClickedControl(event: KeyboardEvent): boolean {
    const target = targetOf(event);
    const isClicked = routing.isInHud(target) && target === focusedElement() && !focus.steered();
    return isClicked && !routing.isBlocked() && !KEEPS_FOCUS.test(keyName(event));
  }

  /** Enter or Space, pressed in the game or under a modal. On a control of the main HUD they are meant for the HUD. */
  function isAnswerKey(event: KeyboardEvent): boolean {
    return (event.key === 'Enter' || event.key === ' ') && (routing.isBlocked() || !isAimedAtHud(event));
  }

  /** A clicked control keeps focus, but the key is the game's: send it again from where the control cannot hear. */
  function redirectToGame(event: KeyboardEvent): void {
    event.stopImmediatePropagation();
    dropFocus();
    if (!gameTarget().dispatchEvent(copyOf(event)) || CONTROL_KEY.test(event.key)) event.preventDefault();
  }

  /** Capture listeners were told that this key is not the game's, so the game gets an event of its own. */
  function passToGame(event: KeyboardEvent): void {
    const copy = copyOf(event);
    isForGame.set(copy, true);
    if (!gameTarget().dispatchEvent(copy)) event.preventDefault();
  }

  /** Whether another library may be waiting for this key on `document`. */
  function isForLibrary(event: KeyboardEvent): boolean {
    const key = keyName(event);
    const target = targetOf(event);
    const isDragging = routing.isInHud(target) && target.matches(DRAGGED);
    return key === 'Escape'
      ? isDragging || hasPortalledPopup(routing.root!)
      : isDragging && CONTROL_KEY.test(key);
  }

  function isTakenBeforeFocus(event: KeyboardEvent): boolean {
    const claim = routing.offer({ device: 'keyboard', event }, true);
    if (claim) held.set(idOf(event), { owner: 'hud', down: event, claim });
    return claim !== undefined;
  }

  function onPress(event: KeyboardEvent): void {
    const target = targetOf(event);
    const isInHud = routing.isInHud(target);
    routing.noteDevice('keyboard');

    const isOurs =
      isInUse && (target === routing.canvas || !(target instanceof Element) || target.matches('html,body'));
    const key: HeldKey = { owner: isInHud || isOurs ? 'hud' : 'game', down: event };
    held.set(idOf(event), key);
    lastPress = { keys: [key], at: timers.now() };
    if (isInHud || (isOurs && isForLibrary(event))) return void undecided.add(event);
    if (isOurs) decide(event, key);
    if (key.owner === 'hud') event.stopImmediatePropagation();
    else isForGame.set(event, true);
  }

  function onRepeat(event: KeyboardEvent, key: HeldKey): void {
    const mayResume = key.owner === 'nobody' && key.resumesBy === 'repeat' && event.repeat;
    if (mayResume && !routing.isBlocked() && !focus.steered()) key.owner = 'game';
    if (key.owner === 'game') {
      isForGame.set(event, true);
      return;
    }
    // A held Enter must not press whatever its first stroke brought into focus.
    const isStale = targetOf(event) !== targetOf(key.down) && (event.key === 'Enter' || event.key === ' ');
    if (key.owner === 'nobody' || isStale || (key.claim && !key.claim.repeats)) swallow(event);
    else if (!isAimedAtHud(event)) event.stopImmediatePropagation();
    else if (event.type === 'keydown') undecided.add(event);
  }

  function onRelease(event: KeyboardEvent, key: HeldKey | undefined): void {
    held.delete(idOf(event));
    key?.claim?.onRelease?.();
    // macOS reports no release for a key let go while Command is down.
    if (event.key === 'Meta') releaseAll();
    const isGames = key ? key.owner === 'game' : !routing.isBlocked() && !isAimedAtHud(event);
    isForGame.set(event, isGames);
    if (!isGames && !isAimedAtHud(event) && key) event.stopImmediatePropagation();
  }

  function onKey(event: KeyboardEvent): void {
    if (isForGame.has(event)) return;
    const key = held.get(idOf(event));
    // Autofill sends plain events under the names of key events.
    const isStray = typeof event.key !== 'string' || (event.type === 'keypress' && !key);
    isForGame.set(event, isStray && !isAimedAtHud(event));
    if (isStray) return;
    if (event.type === 'keyup') return onRelease(event, key);
    if (key && (event.type === 'keypress' || event.repeat)) return onRepeat(event, key);
    // The release of its last press was never delivered.
    key?.claim?.onRelease?.();
    if (key) key.claim = undefined;

    // Safari ends a composition before the key that ended it arrives, and marks that by its code alone.
    if (isAimedAtHud(event) && (event.isComposing || event.keyCode === IME_KEY_CODE)) {
      held.set(idOf(event), { owner: 'hud', down: event });
      event.stopImmediatePropagation();
    } else if (isTakenBeforeFocus(event)) {
      routing.noteDevice('keyboard');
      swallow(event);
    } else if (event.key === 'Escape' && isPointerDragging()) {
      held.set(idOf(event), { owner: 'hud', down: event });
      dragCancels.add(event);
    } else if (isOnClickedControl(event)) {
      redirectToGame(event);
    } else if (isStrayTyping(event) || (isAnswerKey(event) && isStrayTap(event.key))) {
      held.set(idOf(event), { owner: 'nobody', down: event });
      swallow(event);
    } else onPress(event);
  }

  function sendToHud(target: Node, type: string, key: string): boolean {
    const event = new KeyboardEvent(type, { key, code: key, bubbles: true, cancelable: true });
    isForGame.set(event, false);
    return !target.dispatchEvent(event);
  }

  return {
    releaseGameKeys,
    resumeGameKeys,
    hasKeysToResume: () => keysToResume().length > 0,
    onEscapeOrF6(press) {
      if (press.device !== 'keyboard' || press.event.repeat) return undefined;
      const { event } = press;
      return (event.key === 'Escape' ? claimEscape(event) : event.key === 'F6' && focusAside())
        ? {}
        : undefined;
    },
    isGameEvent(event) {
      if (routing.root && event.eventPhase) onKey(event);
      return isForGame.get(event) ?? !isAimedAtHud(event);
    },
    reachOf(event, from) {
      if (dragCancels.has(event)) return 'document';
      const key = held.get(idOf(event));
      if (!key || !undecided.has(event)) return isForGame.get(event) ? 'window' : 'root';
      if (from === 'root' && isForLibrary(event)) return 'document';
      undecided.delete(event);
      // A library has used it.
      if (event.cancelBubble) return 'root';
      if (key.down === event) {
        decide(event, key, targetOf(event) as HTMLElement);
        if (key.owner === 'game') passToGame(event);
      } else if (key.claim && !event.defaultPrevented) offer(event);
      return 'root';
    },
    sendToHud,
    onWindowLeave: leaves.add,
    cancelDrag() {
      const isDragging = isPointerDragging();
      if (isDragging) sendToHud(document, 'keydown', 'Escape');
      return isDragging;
    },
    bind: (root) =>
      undoAll(
        listen(window, ['keydown', 'keypress', 'keyup'], onKey, CAPTURE),
        listen(
          window,
          ['pointerdown', 'focusin'],
          (event) => {
            const target = targetOf(event);
            const owner = target instanceof Element && target.closest('[data-hud-root],canvas');
            if (owner)
              isInUse = root.contains(owner) || owner === (routing.canvas ?? owner.closest('canvas'));
          },
          CAPTURE,
        ),
        listen(window, 'pointerdown', forgetTyping, CAPTURE),
        listen(window, 'blur', onLeave),
        listen(document, 'visibilitychange', onLeave),
        listen(window, 'contextmenu', (event) => event.defaultPrevented || releaseAll()),
        releaseAll,
      ),
  };
}
