import {
  useContext,
  useLayoutEffect,
  useMemo,
  useSyncExternalStore,
  type ReactElement,
  type ReactNode,
} from 'react';
import { I18nextProvider } from 'react-i18next';
import { AssetsContext } from '../../../features/assets/react/assets-context.ts';
import { PassLanguage } from '../../../features/assets/react/pass-language.ts';
import { undoAll } from '../../../shared/listen.ts';
import { LanguageContext, TextsVersionContext, useLanguage } from '../../../shared/react/language-context.ts';
import { useProviderCheck, type ProviderScopeProps } from '../../../shared/react/use-provider-check.ts';
import type { Localization } from '../types.ts';
import { LocalizationContext, type TagRenderers } from './localization-context.ts';
import { withSafeTrans } from './safe-trans.ts';

export interface LocalizationProviderProps extends ProviderScopeProps {
  /** What `createLocalization` returned. */
  localization: Localization;
  /** Its `lang` and `dir` follow the language; `null` for none. @default the page's `<html>` */
  element?: HTMLElement | null;
  /** Rich-text tags of your own, or in place of the built-in ones, by their names in lower case. */
  tags?: TagRenderers;
  /** What can use it, usually the `<UIStack>`. */
  children?: ReactNode;
}

/** Goes around `<UIStack>`, so that windows and toasts get the language too. */
export function LocalizationProvider({
  localization,
  element,
  tags,
  local,
  children,
}: LocalizationProviderProps): ReactElement {
  useProviderCheck('LocalizationProvider', LocalizationContext, local);
  const assets = useContext(AssetsContext)?.assets;
  // With an outer provider, the assets follow that one.
  const isOutermost = useLanguage() === undefined;
  const getRevision = (): number => localization.revision;
  const revision = useSyncExternalStore(localization.subscribe, getRevision, getRevision);
  const current = useMemo(() => snapshot(localization, revision), [localization, revision]);
  const view = useMemo(() => ({ localization: current, tags }), [current, tags]);
  const { language, direction, i18next } = current;
  const forReact = useMemo(() => withSafeTrans(i18next), [i18next]);

  useLayoutEffect(() => {
    if (element === null) return undefined;
    const target = element ?? document.documentElement;
    return undoAll(setAttribute(target, 'lang', language), setAttribute(target, 'dir', direction));
  }, [element, language, direction]);

  return (
    <I18nextProvider i18n={forReact}>
      <LanguageContext.Provider value={language}>
        <TextsVersionContext.Provider value={current}>
          <LocalizationContext.Provider value={view}>
            {assets && isOutermost && !local && <PassLanguage assets={assets} language={language} />}
            {children}
          </LocalizationContext.Provider>
        </TextsVersionContext.Provider>
      </LanguageContext.Provider>
    </I18nextProvider>
  );
}

function snapshot(localization: Localization, revision: number): Localization {
  const { t, translate, phrase, rich, formatNumber, formatCompact } = localization;
  const readers = Object.entries({ t, translate, phrase, rich, formatNumber, formatCompact });
  const renewed = readers.map(([name, read]: [string, Function]) => [name, read.bind(undefined)]);
  return { ...localization, ...Object.fromEntries(renewed), revision };
}

/** Returns the function that restores the earlier value. */
function setAttribute(element: HTMLElement, name: string, value: string): () => void {
  const before = element.getAttribute(name);
  element.setAttribute(name, value);
  return () => (before === null ? element.removeAttribute(name) : element.setAttribute(name, before));
}
