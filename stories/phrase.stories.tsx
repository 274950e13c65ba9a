import type { Meta, StoryObj } from '@storybook/react-vite';
import { Phrase } from 'visor-hud/i18n';
import { inPanel } from './support/frames.tsx';

/** It needs a `<LocalizationProvider>` around the `<UIStack>`. Switch the language in the toolbar. */
export default {
  title: 'Localisation/Phrase',
  component: Phrase,
  decorators: [inPanel],
  args: { children: 'Start a new game' },
} satisfies Meta<typeof Phrase>;

type Story = StoryObj<typeof Phrase>;

export const Translated: Story = {};
