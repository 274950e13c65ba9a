import { useLayoutEffect, useState, type RefObject } from 'react';
import { attempt } from '../attempt.ts';
import type { Transition } from '../ports.ts';
import type { Runtime } from '../runtime.ts';
import { useRuntime } from './runtime-context.ts';
import { useLatest } from './use-latest.ts';

const DEFAULT_TIMEOUT = 1000;

interface EnterExitOptions {
  isOpen: boolean;
  transition: Transition | undefined;
  onEntered?: () => void;
  onExited?: () => void;
}

/** Plays a transition as `isOpen` changes, and returns whether the element is still on screen. */
export function useEnterExit(ref: RefObject<HTMLElement | null>, options: EnterExitOptions): boolean {
  const { isOpen, transition } = options;
  const runtime = useRuntime('A transition');
  const latest = useLatest(options);
  const [hasExited, setHasExited] = useState(!isOpen);
  if (isOpen && hasExited) setHasExited(false);
  const isOnScreen = isOpen || (!hasExited && transition?.exit !== undefined);

  useLayoutEffect(() => {
    const element = ref.current;
    if (!isOnScreen || !element) return latest.current.onExited?.();

    const onEnd = isOpen ? () => latest.current.onEntered?.() : () => setHasExited(true);
    // An exiting element takes no input. Set directly, since React 18 and 19 need different values for `inert`.
    element.toggleAttribute('inert', !isOpen);
    return play(element, latest.current.transition, isOpen ? 'enter' : 'exit', onEnd, runtime);
  }, [ref, isOpen, isOnScreen, latest, runtime]);

  return isOnScreen;
}

function play(
  element: HTMLElement,
  transition: Transition | undefined,
  direction: 'enter' | 'exit',
  onEnd: () => void,
  { timers, report }: Runtime,
): (() => void) | void {
  const playback = attempt(report, () => transition?.[direction]?.(element));
  if (!playback) return onEnd();

  let isOver = false;
  const finish = (): void => {
    cancelTimer();
    if (!isOver) onEnd();
    isOver = true;
  };
  // An animation in a hidden tab never reports its end.
  const cancelTimer = timers.after(transition?.timeout ?? DEFAULT_TIMEOUT, finish);
  playback.finished.then(finish, finish);

  return () => {
    isOver = true;
    cancelTimer();
    playback.cancel();
  };
}
