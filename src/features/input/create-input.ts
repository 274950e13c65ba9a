import { createListeners } from '../../shared/listeners.ts';
import { createLifetime } from '../../shared/lifetime.ts';
import { listen, undoAll } from '../../shared/listen.ts';
import type { StackStatus } from '../../shared/ports.ts';
import type { Runtime } from '../../shared/runtime.ts';
import { isTextField } from '../../shared/text-field.ts';
import { containsInTree } from '../../shared/tree.ts';
import { createBack, type Back } from './back.ts';
import { stopAtDocument } from './containment.ts';
import { closeCoveredPopups } from './covered-popups.ts';
import { createFocusOrigin, type FocusOrigin } from './focus-origin.ts';
import { trapFocus } from './focus-trap.ts';
import { createGamepadRouter, type GamepadRouter } from './gamepad-router.ts';
import { avoidKeyboard } from './keyboard-avoidance.ts';
import { createKeyRouter, type KeyRouter } from './key-router.ts';
import { keepPageStill } from './page-scroll.ts';
import { suspendPointerLock } from './pointer-lock.ts';
import { createPointerRouter } from './pointer-router.ts';
import { popupOf } from './popups.ts';
import { CAPTURE, ORDER, type InputDevice, type PressHandler, type Reach, type Routing } from './routing.ts';
import { createScopes, type Scopes } from './scopes.ts';
import { createTapGuard } from './tap-guard.ts';

/** Which input the game has now. */
export interface InputState {
  /** False under a modal or a spotlight that holds the keys, and while the player types. */
  readonly keyboard: boolean;
  /** False under a modal, and while the pointer is on the HUD. */
  readonly pointer: boolean;
  /** False under a modal or such a spotlight, and while the player steers focus through the HUD. */
  readonly gamepad: boolean;
  /** Whether an open window or a spotlight has `pausesGame`. */
  readonly paused: boolean;
  /** What the player pressed last. At first, touch on a touch screen and otherwise mouse. */
  readonly device: InputDevice;
}

export interface Input {
  readonly state: InputState;
  /** Calls back when `state` changes. Returns the function that stops it. */
  subscribe(listener: (state: InputState) => void): () => void;
  /** Sets the game's canvas: presses on it go to the game, and the HUD follows its box. Returns the function that undoes it. */
  attach(canvas: HTMLElement): () => void;
  /** `navigator.getGamepads()`, with whatever the HUD holds shown as at rest. */
  gamepads(): (Gamepad | null)[];
  /** Whether a pointer, mouse, touch, wheel, click or key event is the game's. Any listener may ask, in either phase. */
  isGameEvent(event: Event): boolean;
}

/** The input of one HUD: `api` for the game, and the rest for the HUD and its optional parts. */
export interface InputManager {
  readonly api: Input;
  readonly routing: Routing;
  readonly focus: FocusOrigin;
  readonly keys: KeyRouter;
  readonly pads: GamepadRouter;
  readonly back: Back;
  readonly scopes: Scopes;
  /** Offers each new press to `handler`, in its turn by `ORDER`. Returns the function that stops it. */
  onPress(handler: PressHandler, order: number): () => void;
  /** Gives the HUD the gamepad whenever the player steers focus in it. Returns the function that undoes it. */
  steerByPad(): () => void;
  /** Returns an undo that runs once, and at the latest when the HUD is disposed. */
  untilDisposed(undo: () => void): () => void;
  onCanvasChange(listener: () => void): () => void;
  /** Starts routing. Returns the function that stops it. */
  bindRoot(root: HTMLElement): () => void;
  /** Call as an event bubbles out of the root or `document`. Returns how far it may go. */
  reachOf(event: Event, from: Reach): Reach;
  dispose(): void;
}

const isKeyEvent = (event: Event): event is KeyboardEvent => event.type.startsWith('key');

export function createInput(stack: StackStatus, runtime: Runtime): InputManager {
  const life = createLifetime(runtime.report);
  const changes = createListeners<InputState>(runtime.report);
  const canvasChanges = createListeners(runtime.report);
  const handlers = new Map<PressHandler, number>();
  const attachments: { canvas: HTMLElement }[] = [];
  let state: InputState = { keyboard: true, pointer: true, gamepad: true, paused: false, device: 'mouse' };
  let { device } = state;
  let hasBeenPressed = false;
  let padSteerers = 0;

  const routing: Routing = {
    runtime,
    stack,
    back: (focused) => back.runForPress(focused),
    refresh,
    root: undefined,
    canvas: undefined,
    isBlocked: () => stack.getState().barrier > 0,
    isInHud: (target): target is Element =>
      target instanceof Element && routing.root !== undefined && containsInTree(routing.root, target),
    noteDevice(used) {
      device = used;
      hasBeenPressed = true;
      refresh();
    },
    offer(press, isBeforeFocus = false) {
      for (const [handler, order] of Array.from(handlers).sort((a, b) => a[1] - b[1])) {
        const claim = order < 0 === isBeforeFocus && handler(press);
        if (claim) return claim;
      }
      return undefined;
    },
  };
  const pointers = createPointerRouter(routing);
  const focus = createFocusOrigin(routing, () => device, pointers.isPressingHud);
  const scopes = createScopes(routing);
  const isStrayTap = createTapGuard(routing);
  const keys = createKeyRouter(routing, focus, isStrayTap, pointers.isPressingHud);
  const back = createBack(routing, scopes, keys);
  handlers.set(keys.onEscapeOrF6, ORDER.confirmAndBack);
  handlers.set((press) => scopes.list()[0]?.onPress?.(press), ORDER.scope);
  const pads = createGamepadRouter(routing, () => state.gamepad, isStrayTap);

  function refresh(): void {
    const isFree = !routing.isBlocked();
    const isUnheld = isFree && !scopes.zones();
    const steered = isUnheld && routing.root && focus.steered();
    const keyboard = isUnheld && !(steered && (isTextField(steered) || popupOf(steered)));
    const gamepad = isUnheld && !(steered && padSteerers > 0);
    const pointer = isFree && !pointers.isOnHud();
    const paused = stack.getState().isGamePaused || scopes.list().some((scope) => scope.pausesGame);
    if (routing.root) focus.follow(routing.root, isFree && !(keyboard && gamepad));

    const isSameOwner = keyboard === state.keyboard && gamepad === state.gamepad && pointer === state.pointer;
    if (isSameOwner && paused === state.paused && device === state.device) return;
    // Not at once, since the next window or tutorial step may take the keyboard in the same update.
    if (keyboard && !state.keyboard && keys.hasKeysToResume()) runtime.frames.once(resumeGameKeys);
    state = { keyboard, pointer, gamepad, paused, device };
    if (!keyboard) keys.releaseGameKeys();
    changes.emit(state);
  }

  function resumeGameKeys(): void {
    if (state.keyboard) keys.resumeGameKeys();
  }

  function reachOf(event: Event, from: Reach): Reach {
    return isKeyEvent(event) ? keys.reachOf(event, from) : pointers.reachOf(event);
  }

  function untilDisposed(undo: () => void): () => void {
    const use = createLifetime(runtime.report);
    use.onEnd(undo);
    use.onEnd(life.onEnd(use.end));
    return use.end;
  }

  function followAttachments(): void {
    routing.canvas = attachments.at(-1)?.canvas;
    canvasChanges.emit();
  }

  life.onEnd(undoAll(stack.subscribe(refresh), scopes.subscribe(refresh), pads.releaseAll, changes.clear));

  return {
    api: {
      get state() {
        return state;
      },
      subscribe: changes.add,
      attach(canvas) {
        const attachment = { canvas };
        attachments.push(attachment);
        followAttachments();
        return untilDisposed(() => {
          attachments.splice(attachments.indexOf(attachment), 1);
          followAttachments();
        });
      },
      gamepads: pads.gamepads,
      isGameEvent: (event) =>
        isKeyEvent(event) ? keys.isGameEvent(event) : pointers.ownerOf(event) === 'game',
    },
    routing,
    focus,
    keys,
    pads,
    back,
    scopes,
    onPress(handler, order) {
      handlers.set(handler, order);
      return () => void handlers.delete(handler);
    },
    steerByPad() {
      padSteerers++;
      return () => {
        padSteerers--;
        refresh();
      };
    },
    untilDisposed,
    onCanvasChange: canvasChanges.add,
    bindRoot(root) {
      routing.root = root;
      // jsdom has no media queries.
      if (!hasBeenPressed && globalThis.matchMedia?.('(pointer: coarse)').matches) device = 'touch';
      const unbind = undoAll(
        focus.bind(root),
        trapFocus(root, scopes),
        keys.bind(root),
        pointers.bind(root),
        stopAtDocument(reachOf),
        closeCoveredPopups(root, routing, keys.sendToHud),
        listen(root, 'keydown', (event) => scopes.list()[0]?.onKeyDown?.(event), CAPTURE),
        keepPageStill(root, scopes),
        avoidKeyboard(root),
        suspendPointerLock(routing),
      );
      refresh();
      return untilDisposed(() => {
        unbind();
        routing.root = undefined;
        refresh();
      });
    },
    reachOf,
    dispose: life.end,
  };
}
