import { useEffect, type RefObject } from 'react';
import { useLatest } from '../../../shared/react/use-latest.ts';
import { targetOf } from '../../../shared/tree.ts';
import type { InputManager } from '../../../features/input/create-input.ts';
import { AFTER_NAVIGATION } from '../overlay/press-order.ts';

const STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

/** Gives a focused control the Up (1) and Down (-1) keys, unless `enableNavigation` moves focus with them. */
export function useSpareArrows(
  input: InputManager,
  control: RefObject<HTMLElement | null>,
  onArrow: (step: number) => void,
): void {
  const latest = useLatest(onArrow);
  useEffect(
    () =>
      input.onPress((press) => {
        const isOwn = press.device === 'keyboard' && targetOf(press.event) === control.current;
        const step = isOwn && STEPS[press.event.key];
        if (!step) return undefined;
        latest.current(step);
        return { repeats: true };
      }, AFTER_NAVIGATION),
    [input, control, latest],
  );
}
