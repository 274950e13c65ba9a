import type { BrowserWork } from '../../harness/row.ts';
import { healthAt, MAX, result, UNITS } from './scene.ts';

const UNIT = '<span data-hud-bar><span data-hud-bar-fill></span></span><span data-hud-live-text>0</span>';
const SCALES = Array.from({ length: MAX + 1 }, (_, health) => `${health / MAX} 1`);

export default function mount(container: HTMLElement): BrowserWork {
  container.innerHTML = `<div class="units">${UNIT.repeat(UNITS.length)}</div>`;
  const views = Array.from(container.querySelectorAll('[data-hud-bar]'), (bar) => ({
    style: (bar.firstChild as HTMLElement).style,
    text: bar.nextSibling!.firstChild!,
  }));
  return {
    step: (step) =>
      views.forEach(({ style, text }, unit) => {
        const health = healthAt(step, unit);
        style.scale = SCALES[health]!;
        text.nodeValue = String(health);
      }),
    result,
  };
}
