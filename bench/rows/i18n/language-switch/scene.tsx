import type { ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { BrowserWork } from '../../../harness/row.ts';

export const VALUES = { name: 'Ada' };

export const languageAt = (step: number): 'en' | 'de' => (step % 2 === 0 ? 'de' : 'en');

export const readPage = (container: HTMLElement): unknown => [
  document.documentElement.lang,
  container.textContent,
];

export function mountSwitching(
  container: HTMLElement,
  page: ReactElement,
  setLanguage: (language: string) => unknown,
): BrowserWork {
  flushSync(() => createRoot(container).render(page));
  return {
    step: (step) => void flushSync(() => setLanguage(languageAt(step))),
    result: () => readPage(container),
  };
}
