// The whole text is laid out once, and a clip path hides the part that is still to come. So lines never wrap
// again, letters keep their joined forms, and screen readers see no change.

import { scaleOf } from '../../../shared/hud-pixels.ts';
import { screenBoxOf, type Character } from './characters.ts';

/** In the pixels of the clipped element. */
interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** Pixels by which the clip reaches past the element, for shadows and outlines. */
const OVERHANG = 100;
/** Pixels within which two edges count as the same. */
const TOLERANCE = 1;

const isNear = (a: number, b: number): boolean => Math.abs(a - b) < TOLERANCE;

/**
 * Returns the function that shows only the first `count` characters of `element`. A call measures the
 * characters that are new, and at most one line of them, whatever the length of the text.
 */
export function createTextClip(
  element: HTMLElement,
  characters: readonly Character[],
): (count: number) => void {
  /** The boxes of the line that is being typed, by the index of their character. */
  let line = new Map<number, Box>();
  /** Where the finished lines end. */
  let finishedBottom = -OVERHANG;

  function createMeasurer(): (character: Character) => Box | undefined {
    const origin = element.getBoundingClientRect();
    const scale = scaleOf(element, origin);
    const range = document.createRange();
    return (character) => {
      const box = screenBoxOf(character, range);
      if (!box) return undefined;
      const height = box.height / scale;
      const top = (box.top - origin.top) / scale;
      // With a tight line height, a font's box reaches into the next line.
      const lineHeight =
        character.text && parseFloat(getComputedStyle(character.node.parentElement!).lineHeight);
      return {
        left: (box.left - origin.left) / scale,
        right: (box.right - origin.left) / scale,
        top,
        bottom: top + Math.min(height, (height + (lineHeight || height)) / 2),
      };
    };
  }

  /** Goes back from the last character shown to the line before, or to a box that is known and has not moved. */
  function measureLine(count: number): void {
    const measure = createMeasurer();
    const fresh = new Map<number, Box>();
    let lineMiddle = -Infinity;

    for (let index = count - 1; index >= 0; index--) {
      const box = measure(characters[index]!);
      if (!box) continue;
      const known = line.get(index);
      const isKnown = known && isNear(known.left, box.left) && isNear(known.top, box.top);
      if (box.bottom <= lineMiddle) {
        finishedBottom = isKnown
          ? Math.max(...joinAdjacent(line.values()).map((run) => run.bottom))
          : box.bottom;
        line = fresh;
        return;
      }
      if (isKnown) return fresh.forEach((added, at) => line.set(at, added));
      fresh.set(index, box);
      lineMiddle = Math.max(lineMiddle, (box.top + box.bottom) / 2);
    }
    finishedBottom = -OVERHANG;
    line = fresh;
  }

  return (count) => {
    // jsdom has no layout, and neither has an element under `display: none`.
    if (element.getClientRects().length > 0) measureLine(count);
    const width = element.offsetWidth;
    const typed = joinAdjacent(line.values()).map(({ left, right, bottom }) =>
      areaAbove(bottom, left, right, width),
    );
    element.style.clipPath = `path("${areaAbove(finishedBottom, 0, width, width)}${typed.join('')}")`;
  };
}

/** The path of a rectangle from the element's top down to `bottom`. It overhangs each edge that it touches. */
function areaAbove(bottom: number, left: number, right: number, width: number): string {
  const from = isNear(left, 0) ? -OVERHANG : left;
  const to = isNear(right, width) ? width + OVERHANG : right;
  return `M${from} ${-OVERHANG}H${to}V${bottom}H${from}z`;
}

/** One box for each unbroken run. A line that mixes writing directions has several while it is typed. */
function joinAdjacent(boxes: Iterable<Box>): Box[] {
  const runs: Box[] = [];
  for (const box of Array.from(boxes).sort((a, b) => a.left - b.left)) {
    const run = runs.at(-1);
    if (run && box.left < run.right + TOLERANCE) {
      run.right = Math.max(run.right, box.right);
      run.bottom = Math.max(run.bottom, box.bottom);
    } else runs.push({ ...box });
  }
  return runs;
}
