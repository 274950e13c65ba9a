import { keyName } from '../../../shared/key-name.ts';
import { listen, undoAll } from '../../../shared/listen.ts';
import { isReachable, surfaceOf } from '../../../shared/surfaces.ts';
import { isTextField } from '../../../shared/text-field.ts';
import { targetOf } from '../../../shared/tree.ts';
import type { InputManager } from '../../../features/input/create-input.ts';
import { GAMEPAD_BUTTONS } from '../../../features/input/gamepad-controls.ts';
import { CAPTURE, ORDER, type Claim, type Press } from '../../../features/input/routing.ts';
import { watchGamepads } from '../../../features/input/watch-gamepads.ts';
import { consumePointer } from './consume-pointer.ts';

/** A text that the next press completes. */
export interface WaitingText {
  readonly element: HTMLElement;
  /** Whether that press does nothing else. */
  readonly consumes: boolean;
  complete(): void;
}

/** One set of listeners for each HUD, so that one press completes all of its texts. */
const watches = /* @__PURE__ */ new WeakMap<InputManager, { texts: Set<WaitingText>; stop(): void }>();

const MODIFIER = /^(Shift|Control|Alt|Meta)/;
const BROWSER_KEY = /^(Tab|F\d+)$/;

/** Completes `text` at the next press of any device. Returns the function that stops waiting. */
export function completeOnPress(input: InputManager, text: WaitingText): () => void {
  const texts = watches.get(input)?.texts ?? new Set();
  if (texts.size === 0) watches.set(input, { texts, stop: watchPresses(input, texts) });
  texts.add(text);
  return () => {
    if (texts.delete(text) && texts.size === 0) watches.get(input)!.stop();
  };
}

function watchPresses(input: InputManager, texts: Set<WaitingText>): () => void {
  const { routing } = input;

  /** Returns whether the press is consumed. One on another window is meant for that window, and is not. */
  function completeAll(target?: EventTarget | null): boolean {
    const { barrier } = routing.stack.getState();
    const pressed = target instanceof Element && surfaceOf(target);
    const reachable = Array.from(texts).filter(({ element }) => isReachable(element, barrier));
    for (const text of reachable) text.complete();
    return reachable.some(
      ({ element, consumes }) => consumes && (!pressed || pressed === surfaceOf(element)),
    );
  }

  /** The page around the game keeps its presses. */
  const isInGame = (target: EventTarget | null): boolean =>
    routing.isInHud(target) || target === routing.canvas || target instanceof HTMLCanvasElement;

  function consumesKey(event: KeyboardEvent): boolean {
    const [key, target] = [keyName(event), targetOf(event)];
    if (event.repeat || MODIFIER.test(key) || isTextField(target)) return false;
    const isForBrowser = BROWSER_KEY.test(key) || event.ctrlKey || event.metaKey || event.altKey;
    const isForPage = target instanceof Element && target !== document.body && !isInGame(target);
    return completeAll(target) && !isForBrowser && !isForPage;
  }

  function onPress(press: Press): Claim | undefined {
    const isConsumed =
      press.device === 'keyboard'
        ? consumesKey(press.event)
        : press.control < GAMEPAD_BUTTONS.length && completeAll();
    return isConsumed ? {} : undefined;
  }

  function onPointerDown(event: PointerEvent): void {
    if (completeAll(targetOf(event)) && isInGame(targetOf(event))) consumePointer(input, event);
  }

  return undoAll(
    input.onPress(onPress, ORDER.beforeFocus),
    watchGamepads(input),
    listen(document, 'pointerdown', onPointerDown, CAPTURE),
  );
}
