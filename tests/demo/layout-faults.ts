export interface Insets {
  top?: number;
  right?: number;
  bottom?: number;
  left?: number;
}

/** Runs in the page. Lists what overlaps, spills or lies under the notch in the top window, or else the main HUD. */
export function findLayoutFaults({ top = 0, right = 0, bottom = 0, left = 0 }: Insets): string[] {
  const TOLERANCE = 1;
  const CARDS = '.card:not(.speech, .shop-speech), [role=tabpanel] > [data-hud-field]';
  const PARTS = `${CARDS}, button, .chat input, h2, [role=tablist], .vitals, .quest, .purse, .chat, .world-map, .walk-stick, .shop-speech, .bag-preview, .bag-grid`;
  const surface =
    [...document.querySelectorAll('[data-hud-window]:not([hidden])')].at(-1) ??
    document.querySelector('[data-hud-main]')!;
  const all = (selector: string, root: ParentNode = surface) => [...root.querySelectorAll(selector)];
  const name = (part: Element) => `${part.localName}.${part.className} "${part.textContent.slice(0, 20)}"`;

  function common(a: DOMRect, b: DOMRect): DOMRect {
    const [x, y] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
    const [width, height] = [Math.min(a.right, b.right) - x, Math.min(a.bottom, b.bottom) - y];
    return new DOMRect(x, y, Math.max(0, width), Math.max(0, height));
  }
  /** The part of its box that is not scrolled out of view. */
  function shown(part: Element): DOMRect {
    let box = part.getBoundingClientRect();
    for (let area = part.parentElement; area; area = area.parentElement) {
      if (getComputedStyle(area).overflowY === 'auto') box = common(box, area.getBoundingClientRect());
    }
    return box;
  }
  const hasArea = ({ width, height }: DOMRect) => Math.min(width, height) > TOLERANCE;
  const overlap = (a: Element, b: Element) =>
    !a.contains(b) && !b.contains(a) && hasArea(common(shown(a), shown(b)));
  function isInside(inner: DOMRect, outer: DOMRect): boolean {
    const { width, height } = common(inner, outer);
    return inner.width - width <= TOLERANCE && inner.height - height <= TOLERANCE;
  }

  const faults: string[] = [];
  const safeArea = new DOMRect(left, top, innerWidth - left - right, innerHeight - top - bottom);
  const parts = all(PARTS).filter((part) => hasArea(shown(part)));
  if (parts.length === 0) faults.push('nothing is shown');
  for (const [index, part] of parts.entries()) {
    if (!isInside(shown(part), safeArea)) faults.push(`${name(part)} leaves the safe area`);
    for (const other of parts.slice(index + 1))
      if (overlap(part, other)) faults.push(`${name(part)} overlaps ${name(other)}`);
  }
  for (const card of all(CARDS)) {
    for (const child of all('h3, p, small, button, select, input, [data-hud-slot]', card))
      if (!isInside(child.getBoundingClientRect(), card.getBoundingClientRect()))
        faults.push(`${name(child)} spills out of its card`);
  }
  for (const toast of all('[data-hud-toast]', document)) {
    for (const title of all('h2, h3, [role=tab]'))
      if (overlap(toast, title)) faults.push(`a toast covers ${name(title)}`);
  }
  // A scrolling window body would move the viewport's hole over the title.
  for (const body of all('.bag [data-hud-window-body]'))
    if (body.scrollHeight > body.clientHeight + TOLERANCE) faults.push('the bag scrolls as a whole');
  return faults;
}
