import { useLayoutEffect, useMemo, useSyncExternalStore, type ReactElement, type ReactNode } from 'react';
import { I18nextProvider } from 'react-i18next';
import { undoAll } from '../../core/listen.ts';
import { LanguageContext } from '../../core/react/language-context.ts';
import type { Localization } from '../types.ts';
import { LocalizationContext } from './localization-context.ts';

export interface LocalizationProviderProps {
  localization: Localization;
  /** Its `lang` and `dir` follow the language; `null` for none. @default the page's `<html>` */
  element?: HTMLElement | null;
  children?: ReactNode;
}

/** Goes around `<UIStack>`, so that windows and toasts get the language too. */
export function LocalizationProvider({
  localization,
  element,
  children,
}: LocalizationProviderProps): ReactElement {
  const getRevision = (): number => localization.revision;
  const revision = useSyncExternalStore(localization.subscribe, getRevision, getRevision);
  const value = useMemo(() => ({ localization, revision }), [localization, revision]);
  const { language, i18next } = localization;

  useLayoutEffect(() => {
    if (element === null) return undefined;
    const target = element ?? document.documentElement;
    return undoAll(
      setAttribute(target, 'lang', language),
      setAttribute(target, 'dir', i18next.dir(language)),
    );
  }, [element, language, i18next]);

  return (
    <I18nextProvider i18n={i18next}>
      <LanguageContext.Provider value={language}>
        <LocalizationContext.Provider value={value}>{children}</LocalizationContext.Provider>
      </LanguageContext.Provider>
    </I18nextProvider>
  );
}

/** Returns the function that puts back what was there. */
function setAttribute(element: HTMLElement, name: string, value: string): () => void {
  const before = element.getAttribute(name);
  element.setAttribute(name, value);
  return () => (before === null ? element.removeAttribute(name) : element.setAttribute(name, before));
}
