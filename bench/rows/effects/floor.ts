import type { BrowserWork } from '../../harness/row.ts';
import { COUNT, SECONDS, startAndCheck } from './scene.tsx';

const keyframes = {
  transform: ['translateY(0) scale(0.5)', 'translateY(60px) scale(1.2)'],
  opacity: [0, 0.8],
};
const timing = { duration: SECONDS * 1000, easing: 'ease-out', fill: 'both' } as const;

export default function mount(container: HTMLElement): BrowserWork {
  function start(): void {
    for (let index = 0; index < COUNT; index++) {
      const element = container.appendChild(document.createElement('div'));
      element.className = 'loot';
      element.animate(keyframes, timing);
    }
  }
  return startAndCheck(() => container.replaceChildren(), start);
}
