import type { CanvasHost, Drawn } from '../../features/canvas/drawn.ts';

/**
 * The markers, combat texts and blips that the last frame drew inside an element, back to front. It works in jsdom too.
 * It refers to nothing outside itself, so Playwright can run it in a page: `page.evaluate(readDrawn)`.
 */
export function readDrawn(within: ParentNode = document): Drawn[] {
  return Array.from(within.querySelectorAll<CanvasHost>('[data-hud-canvas]')).flatMap((host) =>
    // Not enumerable, so that Playwright does not copy an engine's object, and all that it refers to, out of the page.
    host.readDrawn().map((drawn) => Object.defineProperty(drawn, 'item', { enumerable: false })),
  );
}
