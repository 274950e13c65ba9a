import type { BrowserWork } from '../../../harness/row.ts';
import { DEADLINES, everySecond, SECOND, timers, twoDigits, work } from './scene.ts';

export default function mount(container: HTMLElement): BrowserWork {
  container.innerHTML = `<div class="offers">${'<span role="timer"></span>'.repeat(DEADLINES.length)}</div>`;
  const texts = Array.from(container.querySelectorAll('span'), (span) => span.appendChild(new Text()));

  everySecond(() => {
    const now = timers.deviceTime();
    texts.forEach((text, index) => {
      const seconds = (DEADLINES[index]! - now) / SECOND;
      const minutes = Math.floor(seconds / 60);
      text.nodeValue = `${twoDigits(Math.floor(minutes / 60))}:${twoDigits(minutes % 60)}:${twoDigits(seconds % 60)}`;
    });
  });
  return work;
}
