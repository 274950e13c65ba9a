import { heightOf, surfaceOf } from '../core/surfaces.ts';

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** An element's box in HUD pixels, where it will rest once its window's transition is over. */
export function restingBox(element: HTMLElement): Rect {
  const surface = surfaceOf(element)!;
  const [box, frame] = [element.getBoundingClientRect(), surface.getBoundingClientRect()];
  const zoom = frame.width / surface.offsetWidth || 1;
  return {
    x: (box.x - frame.x) / zoom,
    y: (box.y - frame.y) / zoom,
    width: box.width / zoom,
    height: box.height / zoom,
  };
}

/** Clips each hole out of its own window, and out of every surface and backdrop beneath that. */
export function cutHoles(root: HTMLElement, holes: Iterable<HTMLElement>): void {
  const cuts = Array.from(holes, (hole) => {
    const { x, y, width, height } = restingBox(hole);
    return { depth: heightOf(surfaceOf(hole)!), outline: `M${x} ${y}h${width}v${height}h${-width}z` };
  });
  const whole = `M0 0H${root.offsetWidth + 1}V${root.offsetHeight + 1}H0z`;

  for (const sheet of root.querySelectorAll<HTMLElement>(
    ':scope>:is([data-hud-surface],[data-hud-backdrop])',
  )) {
    const outlines = cuts.filter(({ depth }) => heightOf(sheet) <= depth).map(({ outline }) => outline);
    sheet.style.clipPath = outlines.length > 0 ? `path(evenodd,"${whole}${outlines.join('')}")` : '';
  }
}
