import { rootOf } from './boxes.ts';

/** Whose font a popup takes. A control or a heading often has a size or a weight of its own. */
const FRAME = '[data-hud-panel],[data-hud-content]>*,[data-hud-surface]';
const FONT = ['font-family', 'font-size', 'line-height'];

/** Chromium lists custom properties only in the typed map, and Firefox has no such map. */
function customPropertiesOf(element: Element): string[] {
  const names = element.computedStyleMap?.().keys() ?? getComputedStyle(element);
  return Array.from(names).filter((name) => name.startsWith('--'));
}

/**
 * Gives a child of the HUD's root the custom properties, font, direction and language that apply at `source`.
 * What `source` shares with the root is left to inheritance, so it follows a change of the whole theme.
 */
export function inheritTheme(target: HTMLElement, source: Element): void {
  const root = rootOf(target)!;
  const inherited = getComputedStyle(root);

  function copy(from: Element, names: Iterable<string>): void {
    const style = getComputedStyle(from);
    for (const name of names) {
      const value = style.getPropertyValue(name);
      if (value !== inherited.getPropertyValue(name)) target.style.setProperty(name, value || 'initial');
    }
  }

  copy(source, new Set([source, root].flatMap(customPropertiesOf)));
  copy(source.closest(FRAME) ?? source, FONT);
  for (const name of ['dir', 'lang']) {
    const holder = source.closest(`[${name}]`);
    if (holder && !holder.contains(root)) target.setAttribute(name, holder.getAttribute(name)!);
  }
}
