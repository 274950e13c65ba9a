import type { Cells } from './atlas.ts';

/** What CSS says of one look, and the pictures that were drawn in it. */
export interface Style<Values> {
  readonly values: Values;
  readonly cells: Cells;
  /** True once the CSS has changed. Ask for the style again then. */
  isStale: boolean;
}

export interface Styles<Values> {
  /** Reads computed styles only for a key that is new, or whose CSS has changed. */
  get(key: string): Style<Values>;
  dispose(): void;
}

export interface StyleSource<Values> {
  /** Gives a probe the attributes and inline styles that the key stands for. */
  prepare(probe: HTMLElement, key: string): void;
  read(css: CSSStyleDeclaration): Values;
}

interface Entry<Values> {
  readonly probe: HTMLElement;
  style: Style<Values>;
  signature: string;
}

/** Keys that are made from data could otherwise grow the cache for ever. */
const MAX_STYLES = 5000;

// A probe tells of its own changes, whatever causes them: the transition starts when a colour or a length changes,
// and the size, in units of the font, changes with the font.
const PROBE_CSS =
  'position:absolute;visibility:hidden;width:100ch;height:100ex;forced-color-adjust:none;' +
  'transition:all 1ms step-start!important;transition-behavior:allow-discrete!important';
const TRANSITION_EVENTS = ['transitionrun', 'transitionstart', 'transitionend', 'transitioncancel'];

/** Reads styles from invisible elements inside `parent`, so that the page's CSS and theme apply to the canvas. */
export function createStyles<Values>(parent: Element, source: StyleSource<Values>): Styles<Values> {
  const entries = new Map<string, Entry<Values>>();
  const byProbe = new WeakMap<Element, Entry<Values>>();
  // jsdom has none.
  const sizes =
    globalThis.ResizeObserver &&
    new ResizeObserver((changes) => changes.forEach(({ target }) => refresh(byProbe.get(target)!)));

  function read(probe: HTMLElement): Entry<Values> {
    const css = getComputedStyle(probe);
    const values = source.read(css);
    const signature = JSON.stringify([values, css.width, css.height]);
    return { probe, signature, style: { values, cells: new Map(), isStale: false } };
  }

  function refresh(entry: Entry<Values>): void {
    const latest = read(entry.probe);
    if (latest.signature === entry.signature) return;
    entry.style.isStale = true;
    Object.assign(entry, latest);
  }

  function add(key: string): Entry<Values> {
    if (entries.size >= MAX_STYLES) dispose();
    const probe = document.createElement('div');
    probe.style.cssText = PROBE_CSS;
    source.prepare(probe, key);
    const entry = read(parent.appendChild(probe));
    entries.set(key, entry);
    byProbe.set(probe, entry);
    sizes?.observe(probe);
    probe.addEventListener('transitionrun', () => refresh(entry));
    // The game's own listeners expect only its own transitions.
    for (const type of TRANSITION_EVENTS) probe.addEventListener(type, (event) => event.stopPropagation());
    return entry;
  }

  function dispose(): void {
    sizes?.disconnect();
    for (const { probe, style } of entries.values()) {
      probe.remove();
      style.isStale = true;
    }
    entries.clear();
  }

  return { get: (key) => (entries.get(key) ?? add(key)).style, dispose };
}
