import type { Decorator, Preview } from '@storybook/react-vite';
import 'visor-hud/styles.css';
import { withHud } from 'visor-hud/testing';
import { LANGUAGE_NAMES } from '../stories/support/texts.ts';
import './preview.css';
import { withStage } from './stage.tsx';

/** A widget reads a prop such as `defaultValue` only as it mounts, so a change of that control mounts it again. */
const withFreshDefaults: Decorator = (Story, { args }) => (
  <Story key={JSON.stringify(Object.entries(args).filter(([name]) => /^(default|initial)/.test(name)))} />
);

const toolbar = (
  description: string,
  icon: 'globe' | 'paintbrush' | 'transfer',
  titles: Record<string, string>,
) => ({
  description,
  toolbar: {
    icon,
    dynamicTitle: true,
    items: Object.entries(titles).map(([value, title]) => ({ value, title })),
  },
});

const preview: Preview = {
  tags: ['autodocs'],
  decorators: [withFreshDefaults, withHud, withStage],
  parameters: {
    layout: 'fullscreen',
    // axe takes much of a story's time, so `npm test` leaves it to the matrix, which runs it in both themes.
    a11y: { test: import.meta.env.MODE === 'test' ? 'off' : 'error' },
    options: {
      storySort: {
        order: [
          'Widgets',
          'Windows',
          'Live values',
          'Layout',
          'Input',
          'World',
          'Effects',
          'Localisation',
          'Assets',
        ],
      },
    },
  },
  initialGlobals: {
    language: 'en',
    theme: 'default',
    direction: 'auto',
  },
  globalTypes: {
    language: toolbar('Language', 'globe', LANGUAGE_NAMES),
    theme: toolbar('Theme', 'paintbrush', { default: 'Default', parchment: 'Parchment' }),
    direction: toolbar('Writing direction', 'transfer', {
      auto: "The language's direction",
      ltr: 'Left to right',
      rtl: 'Right to left',
    }),
  },
};

export default preview;
