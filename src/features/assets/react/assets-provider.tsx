import { useMemo, type ReactElement, type ReactNode } from 'react';
import { useLanguage } from '../../../shared/react/language-context.ts';
import { useProviderCheck, type ProviderScopeProps } from '../../../shared/react/use-provider-check.ts';
import type { Assets } from '../types.ts';
import { AssetsContext } from './assets-context.ts';
import { PassLanguage } from './pass-language.ts';
import { createNearnessWatcher } from './watch-nearness.ts';

export interface AssetsProviderProps extends ProviderScopeProps {
  /** What `createAssets` returned. */
  assets: Assets;
  /** What can use it, usually the `<UIStack>`. */
  children?: ReactNode;
}

/** Goes around `<UIStack>`. The assets follow a `<LocalizationProvider>` that is outside it or inside it. */
export function AssetsProvider({ assets, local, children }: AssetsProviderProps): ReactElement {
  useProviderCheck('AssetsProvider', AssetsContext, local);
  const language = useLanguage();
  const view = useMemo(() => ({ assets, watchNearness: createNearnessWatcher() }), [assets]);
  return (
    <AssetsContext.Provider value={view}>
      {language && <PassLanguage assets={assets} language={language} />}
      {children}
    </AssetsContext.Provider>
  );
}
