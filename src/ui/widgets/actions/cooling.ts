import { useLayoutEffect, type RefObject } from 'react';
import { useLatest } from '../../../shared/react/use-latest.ts';

const checks = /* @__PURE__ */ new WeakMap<Element, { readonly current: () => boolean }>();

/** Lets `isCooling` ask this button. Its `aria-disabled` would not do, since that is painted a frame late. */
export function useCoolingMark(button: RefObject<Element | null>, check: () => boolean): void {
  const latest = useLatest(check);
  useLayoutEffect(() => void checks.set(button.current!, latest), [button, latest]);
}

/** Whether an action button is cooling down. Undefined for any other element. */
export function isCooling(element: Element): boolean | undefined {
  return checks.get(element)?.current();
}
