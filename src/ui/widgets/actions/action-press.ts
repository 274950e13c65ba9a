import { listen, undoAll } from '../../../shared/listen.ts';
import { CAPTURE, swallow } from '../../../features/input/routing.ts';
import { followPointer } from './follow-pointer.ts';

export interface ActionPress {
  /** `'focus'` is Enter, Space or the pad's confirm on the focused button, and a screen reader's click. */
  readonly source: 'hotkey' | 'pointer' | 'focus';
  /** The `pointerdown`, if a pointer pressed it. */
  readonly pointer?: PointerEvent;
}

export interface ActionRelease extends ActionPress {
  /** The player did not let go: the window lost focus, a modal opened, or the button went away. */
  readonly isCancelled: boolean;
}

export interface PressHandlers {
  isReady(): boolean;
  onPress(press: ActionPress): void;
  onRelease(release: ActionRelease): void;
}

export interface PressTracker {
  /** Returns the function that stops it. */
  bind(button: HTMLButtonElement, handlers: { readonly current: PressHandlers }): () => void;
  pressHotkey(): void;
  releaseHotkey(): void;
  cancel(): void;
}

/** The id of a pointer, the name of a key on the focused button, or `'hotkey'`. */
type Holder = number | string;

const isConfirm = ({ key }: KeyboardEvent): boolean => key === 'Enter' || key === ' ';

/** Joins all that can hold a button into one press, which lasts from the first down to the last up. */
export function createPressTracker(): PressTracker {
  /** Each holder, with the function that stops following it. */
  const holders = new Map<Holder, (() => void) | undefined>();
  let bound: { button: HTMLButtonElement; handlers: { readonly current: PressHandlers } } | undefined;
  let active: ActionPress | undefined;
  let isOwnClick = false;

  function hold(holder: Holder, press: ActionPress, stop?: () => void): void {
    holders.get(holder)?.();
    holders.set(holder, stop);
    if (active || !bound?.handlers.current.isReady()) return;
    const { button, handlers } = bound;
    active = press;
    button.toggleAttribute('data-pressed', true);
    handlers.current.onPress(press);
    if (press.source === 'hotkey') return;
    // One click for each press, at its start, for whatever waits for a click on the button, as a tutorial does.
    isOwnClick = true;
    button.dispatchEvent(new MouseEvent('click', { bubbles: true, composed: true, cancelable: true }));
    isOwnClick = false;
  }

  function finish(isCancelled: boolean): void {
    const press = active;
    active = undefined;
    if (!press || !bound) return;
    bound.button.removeAttribute('data-pressed');
    bound.handlers.current.onRelease({ ...press, isCancelled });
  }

  function release(holder: Holder, isCancelled = false): void {
    if (holders.delete(holder) && holders.size === 0) finish(isCancelled);
  }

  function cancel(): void {
    holders.forEach((stop) => stop?.());
    holders.clear();
    finish(true);
  }

  function onPointerDown(pointer: PointerEvent): void {
    if (pointer.button !== 0) return;
    const stop = followPointer(pointer, { onEnd: (isCancelled) => release(pointer.pointerId, isCancelled) });
    hold(pointer.pointerId, { source: 'pointer', pointer }, stop);
  }

  function onKey(event: KeyboardEvent): void {
    if (!isConfirm(event)) return;
    event.preventDefault();
    if (event.type === 'keyup') release(event.key);
    else if (!event.repeat) hold(event.key, { source: 'focus' });
  }

  /** A click with no count is from a screen reader or code, except the one made for a second finger as it lifts. */
  function onClick(event: MouseEvent): void {
    if (isOwnClick) return;
    swallow(event);
    if (event.detail > 0 || holders.size > 0) return;
    hold('click', { source: 'focus' });
    release('click');
  }

  return {
    bind(button, handlers) {
      bound = { button, handlers };
      return undoAll(
        listen(button, 'pointerdown', onPointerDown),
        listen(button, ['keydown', 'keyup'], onKey),
        listen(button, 'click', onClick, CAPTURE),
        // A press takes no focus, which it would take from whatever it has just opened.
        listen(button, 'mousedown', (event) => event.preventDefault()),
        listen(button, 'blur', () => ['Enter', ' '].forEach((key) => release(key, true))),
      );
    },
    pressHotkey: () => hold('hotkey', { source: 'hotkey' }),
    releaseHotkey: () => release('hotkey'),
    cancel,
  };
}
