import type { Decorator, Preview } from '@storybook/react-vite';
import 'visor-hud/styles.css';
import { withHud } from 'visor-hud/testing';
import { languageToolbar, withLanguage } from '../stories/support/language.tsx';
import './preview.css';

/** A theme is CSS alone, so the toolbar only sets attributes on the page. */
const withPageSettings: Decorator = (story, { globals }) => {
  document.documentElement.dataset.theme = globals.theme;
  document.documentElement.dir = globals.direction;
  return story();
};

const preview: Preview = {
  decorators: [withHud, withLanguage, withPageSettings],
  parameters: { layout: 'fullscreen', a11y: { test: 'error' } },
  initialGlobals: { language: 'en', theme: 'default', direction: 'ltr' },
  globalTypes: {
    language: languageToolbar,
    theme: {
      description: 'Theme',
      toolbar: {
        icon: 'paintbrush',
        dynamicTitle: true,
        items: [
          { value: 'default', title: 'Default' },
          { value: 'parchment', title: 'Parchment' },
        ],
      },
    },
    direction: {
      description: 'Writing direction',
      toolbar: {
        icon: 'transfer',
        dynamicTitle: true,
        items: [
          { value: 'ltr', title: 'Left to right' },
          { value: 'rtl', title: 'Right to left' },
        ],
      },
    },
  },
};

export default preview;
