import type { ReactNode } from 'react';
import { I18nextProvider } from 'react-i18next';
import type { BrowserWork } from '../../../harness/row.ts';
import { createPeer } from '../texts.ts';
import { mountSwitching } from './scene.tsx';

export async function mountPeer(container: HTMLElement, texts: ReactNode): Promise<BrowserWork> {
  const i18next = await createPeer();
  // Visor's provider does this by itself.
  i18next.on('languageChanged', (language) => (document.documentElement.lang = language));
  return mountSwitching(
    container,
    <I18nextProvider i18n={i18next}>{texts}</I18nextProvider>,
    i18next.changeLanguage,
  );
}
