import type { BrowserWork } from '../../../harness/row.ts';
import { KEYS, PACKS } from '../texts.ts';
import { languageAt, readPage, VALUES } from './scene.tsx';

export default function mount(container: HTMLElement): BrowserWork {
  const nodes = KEYS.map(() => container.appendChild(document.createElement('div')).appendChild(new Text()));
  return {
    step(step) {
      const language = languageAt(step);
      document.documentElement.lang = language;
      KEYS.forEach(
        (key, index) => (nodes[index]!.nodeValue = PACKS[language][key]!.replace('{{name}}', VALUES.name)),
      );
    },
    result: () => readPage(container),
  };
}
