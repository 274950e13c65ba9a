import type { Decorator } from '@storybook/react-vite';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { AssetsProvider, createAssets, type AssetDefinition } from 'visor-hud';
import { LocalizationProvider, useLocalization } from 'visor-hud/i18n';
import { createStoryLocalization } from '../stories/support/texts.ts';

const banner = (word: string): string =>
  `data:image/svg+xml,${encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" width="240" height="72"><rect width="240" height="72" rx="12" fill="#d92b3a"/>
    <text x="120" y="48" text-anchor="middle" font-family="sans-serif" font-size="34" fill="#fff">${word}</text></svg>`,
  )}`;

const SALE = {
  src: banner('SALE'),
  languages: { 'zh-Hans': banner('特卖'), 'zh-Hant': banner('特賣'), ar: banner('تخفيضات') },
};

const catalog = (key: string): AssetDefinition => (key === 'sale' ? SALE : `art/icons/${key}.svg`);

function Providers({ language, children }: { language: string; children: ReactNode }): ReactElement {
  const [l10n] = useState(() => createStoryLocalization(language));
  const [assets] = useState(() => createAssets({ catalog, onError() {} }));
  useEffect(() => void l10n.setLanguage(language), [l10n, language]);
  return (
    <LocalizationProvider localization={l10n} element={null}>
      <AssetsProvider assets={assets}>{children}</AssetsProvider>
    </LocalizationProvider>
  );
}

/** The box that the HUD fills. It has the language and direction, so that a docs page around it keeps its own. */
function Stage({ direction, children }: { direction: string; children: ReactNode }): ReactElement {
  const l10n = useLocalization();
  return (
    <div className="stage" lang={l10n.language} dir={direction === 'auto' ? l10n.direction : direction}>
      {children}
    </div>
  );
}

/** Applies the toolbar's theme, language and direction, and provides the stories' texts and assets. */
export const withStage: Decorator = (Story, { id, globals }) => {
  document.documentElement.dataset.theme = globals.theme;
  return (
    <Providers key={id} language={globals.language}>
      <Stage direction={globals.direction}>
        <Story />
      </Stage>
    </Providers>
  );
};
