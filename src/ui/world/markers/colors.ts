import { createContext2d } from '../../../features/canvas/painter.ts';
import { createStyles, type Style, type Styles, type StyleSource } from '../../../features/canvas/styles.ts';
import { invalidMarkers } from './check-options.ts';
import type { MarkerColor } from './options.ts';
import { PartState } from './part.ts';

/** Each colour is drawn into the atlas. Those after this many are rounded, so that a computed gradient makes few. */
const EXACT_COLORS = 64;

export class ColoredState<Values> extends PartState {
  color: string | undefined = undefined;
  style: Style<Values> | undefined = undefined;
}

/** The styles of one part, by colour. `''` stands for no colour of its own. */
export function createColorStyles<Values>(
  parent: Element,
  { prepare, read }: { prepare: (probe: HTMLElement) => void; read: StyleSource<Values>['read'] },
  invalid = invalidMarkers,
): Styles<Values> {
  const styles = createStyles(parent, {
    read,
    prepare(probe, color) {
      prepare(probe);
      if (color === '') return;
      // jsdom cannot tell.
      if (globalThis.CSS?.supports?.('color', color) === false) {
        throw invalid('color', color, "a CSS colour, such as '#f80' or 'var(--hud-danger)'");
      }
      probe.style.color = color;
    },
  });
  const exact = new Set<string>();

  return {
    get(color) {
      if (exact.size < EXACT_COLORS) exact.add(color);
      return styles.get(exact.has(color) ? color : roundColor(color));
    },
    dispose: styles.dispose,
  };
}

let parser: CanvasRenderingContext2D | undefined;

/** An opaque colour as the nearest `#rgb`. Any other, such as a token, stays as it is. */
function roundColor(color: string): string {
  if (typeof CanvasRenderingContext2D === 'undefined') return color;
  parser ??= createContext2d(1, 1);
  parser.fillStyle = 'transparent';
  parser.fillStyle = color;
  const parsed = parser.fillStyle;
  if (!parsed.startsWith('#')) return color;
  return parsed.replace(/\w\w/g, (channel) => Math.round(parseInt(channel, 16) / 17).toString(16));
}

/** The style for an item's colour. It is looked up only when the colour or the CSS has changed. */
export function styleOf<Item, Values>(
  item: Item,
  given: MarkerColor<Item> | undefined,
  state: ColoredState<Values>,
  styles: Styles<Values>,
): Style<Values> {
  const color = typeof given === 'function' ? given(item) : given;
  if (state.style && color === state.color && !state.style.isStale) return state.style;
  state.style = styles.get(color ?? '');
  state.color = color;
  return state.style;
}
