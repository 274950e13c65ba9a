import type { Meta, StoryObj } from '@storybook/react-vite';
import { TextField } from 'visor-hud';
import { Localize } from 'visor-hud/i18n';
import { inPanel } from './support/frames.tsx';

const KEYS = { control: 'inline-radio', options: ['name.hint', 'Start a new game'] } as const;
const keyFor = (attribute: string) => ({
  description: `The key of the text for the element's \`${attribute}\`.`,
});

/** It needs a `<LocalizationProvider>` around the `<UIStack>`. Switch the language in the toolbar. */
export default {
  title: 'Localisation/Localize',
  component: Localize,
  decorators: [inPanel],
  args: { id: 'name.hint', 'aria-label': 'name.hint', children: <TextField /> },
  argTypes: {
    id: KEYS,
    'aria-label': { ...KEYS, ...keyFor('aria-label') },
    title: keyFor('title'),
    placeholder: keyFor('placeholder'),
    alt: keyFor('alt'),
    src: keyFor('src'),
  },
} satisfies Meta<typeof Localize<string>>;

type Story = StoryObj<typeof Localize<string>>;

export const Placeholder: Story = {};
