const MAY_TAKE_FOCUS =
  'a[href],button,input,select,textarea,summary,iframe,[controls],[contenteditable],[tabindex]';

export const QUIETLY: FocusOptions = { preventScroll: true };

/** What Tab may stop at inside `container`. Whether one really takes focus is left to `tryFocus`. */
export function focusCandidates(container: Element): HTMLElement[] {
  return Array.from(container.querySelectorAll<HTMLElement>(MAY_TAKE_FOCUS)).filter(
    (element) => !element.matches('[tabindex^="-"],[data-hud-guard]'),
  );
}

/** Lets the browser decide: a hidden, disabled or inert element refuses. */
export function tryFocus(element: HTMLElement, options?: FocusOptions): boolean {
  element.focus(options);
  return element.ownerDocument.activeElement === element;
}

export function dropFocus(): void {
  (document.activeElement as HTMLElement | null)?.blur();
}

/** Focuses the control marked `data-autofocus`, else the first one, else the surface itself. */
export function focusInto(surface: HTMLElement): boolean {
  const chosen = surface.querySelector<HTMLElement>('[data-autofocus]');
  const candidates = [chosen ?? [], focusCandidates(surface), surface].flat();
  return candidates.some((candidate) => tryFocus(candidate, QUIETLY));
}
