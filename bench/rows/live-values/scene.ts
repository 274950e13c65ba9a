// Every contender draws Visor's markup with Visor's CSS, so that the browser has the same work to do.
import 'visor-hud/styles.css';
import './scene.css';

export const MAX = 1000;
export const UNITS = Array.from({ length: 200 }, (_, unit) => unit);

export const healthAt = (step: number, unit: number): number => 1 + ((step * 7 + unit * 131) % MAX);

export function result(): unknown {
  return Array.from(document.querySelectorAll('[data-hud-bar]'), (bar) => [
    Math.round((bar.firstElementChild!.getBoundingClientRect().width / bar.clientWidth) * MAX),
    bar.nextElementSibling!.textContent,
  ]);
}
