import type { Decorator } from '@storybook/react-vite';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { AssetsProvider, createAssets, type AssetDefinition } from 'visor-hud';
import { LocalizationProvider } from 'visor-hud/i18n';
import { createStoryLocalization, LANGUAGE_NAMES } from './texts.ts';

export const languageToolbar = {
  description: 'Language',
  toolbar: {
    icon: 'globe',
    dynamicTitle: true,
    items: Object.entries(LANGUAGE_NAMES).map(([value, title]) => ({ value, title })),
  },
} as const;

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

function InLanguage({ language, children }: { language: string; children: ReactNode }): ReactElement {
  const [l10n] = useState(() => createStoryLocalization(language));
  const [assets] = useState(() => createAssets({ catalog, onError() {} }));
  useEffect(() => void l10n.setLanguage(language), [l10n, language]);
  return (
    // In English the toolbar's own switch decides the direction.
    <LocalizationProvider localization={l10n} element={language === 'en' ? null : document.body}>
      <AssetsProvider assets={assets}>{children}</AssetsProvider>
    </LocalizationProvider>
  );
}

/** Puts a story in the toolbar's language, with the stories' texts and assets. */
export const withLanguage: Decorator = (Story, { id, globals }) => (
  <InLanguage key={id} language={globals.language}>
    <Story />
  </InLanguage>
);
