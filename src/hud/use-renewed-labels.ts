import { useLayoutEffect, useMemo, useReducer } from 'react';
import type { HudLabels } from '../shared/react/labels-context.ts';

/**
 * A new copy of the labels whenever a `lang` attribute changes. No context reaches the windows from a
 * `<LocalizationProvider>` that is inside `<UIStack>`, or from a game's own localisation, but both set `lang`.
 */
export function useRenewedLabels(labels: HudLabels | undefined): HudLabels {
  const [langChanges, countChange] = useReducer((count: number) => count + 1, 0);
  const hasLabels = labels !== undefined;
  useLayoutEffect(() => {
    if (!hasLabels) return undefined;
    const observer = new MutationObserver(countChange);
    observer.observe(document, { subtree: true, attributeFilter: ['lang'] });
    return () => observer.disconnect();
  }, [hasLabels]);
  return useMemo(() => ({ ...labels, langChanges }), [labels, langChanges]);
}
