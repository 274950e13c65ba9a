import type { Meta, StoryObj } from '@storybook/react-vite';
import { TextField } from 'visor-hud';
import { PhraseElement } from 'visor-hud/i18n';
import { inPanel } from './support/frames.tsx';

/** It needs a `<LocalizationProvider>` around the `<UIStack>`. Switch the language in the toolbar. */
export default {
  title: 'Localisation/PhraseElement',
  component: PhraseElement,
  decorators: [inPanel],
  args: { phrases: ['Start a new game'] },
  // Its index signature hides these two from the type of the component.
  argTypes: {
    element: {
      description: 'The tag or the component to render. It gets the ref and all other props.',
      control: false,
    },
    phrases: { description: 'The texts to translate. An attribute with any other value is left as it is.' },
  },
  render: (args) => (
    <PhraseElement
      {...args}
      element={TextField}
      aria-label="Start a new game"
      placeholder="Start a new game"
    />
  ),
} satisfies Meta<typeof PhraseElement>;

type Story = StoryObj<typeof PhraseElement>;

export const Attributes: Story = {};
