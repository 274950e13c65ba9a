import { createContext, useContext } from 'react';
import { HudError } from '../../core/hud-error.ts';
import type { Localization } from '../types.ts';

/** A new object for each revision, which is what renders its readers again. */
export const LocalizationContext = createContext<
  { localization: Localization; revision: number } | undefined
>(undefined);

/** The provider's localisation. The component renders again when the language or its texts change. */
export function useLocalization(): Localization {
  const value = useContext(LocalizationContext);
  if (value) return value.localization;
  throw new HudError(
    'outside-localization',
    '<Text> and useLocalization need a <LocalizationProvider>. Put one around <UIStack>.',
  );
}
