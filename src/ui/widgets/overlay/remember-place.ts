import { focusCandidates, NO_SCROLL, tryFocus } from '../../../shared/focus.ts';

/**
 * Notes the controls around one that may be removed. Returns the function that focuses the one in its place: the next
 * in the same list, else the one before, else the nearest further out.
 */
export function rememberPlace(control: HTMLElement, surface: HTMLElement): () => boolean {
  const controls = focusCandidates(surface);
  const ancestors: Element[] = [];
  for (let parent = control.parentElement; parent && surface.contains(parent); parent = parent.parentElement)
    ancestors.push(parent);
  const split = Math.max(0, controls.indexOf(control));

  return () => {
    const nearestFirst = [...controls.slice(split), ...controls.slice(0, split).reverse()];
    return ancestors.some((ancestor) =>
      nearestFirst.some((other) => ancestor.contains(other) && tryFocus(other, NO_SCROLL)),
    );
  };
}
