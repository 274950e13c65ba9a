import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactElement } from 'react';
import { expect } from 'storybook/test';
import { Anchor, Button, Panel, UIStack } from 'visor-hud';
import { createLocalization, LocalizationProvider, Text, useLocalization } from 'visor-hud/i18n';

const localization = createLocalization({
  defaultLanguage: 'en',
  builtIn: { en: { welcome: 'Welcome, {{name}}' }, de: { welcome: 'Willkommen, {{name}}' } },
});

function Greeting({ name }: { name: string }): ReactElement {
  const { setLanguage } = useLocalization();
  return (
    <Anchor at="center">
      <Panel style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 8 }}>
        <span>
          <Text id="welcome" values={{ name }} />
        </span>
        <Button lang="en" onClick={() => void setLanguage('en')}>
          English
        </Button>
        <Button lang="de" onClick={() => void setLanguage('de')}>
          Deutsch
        </Button>
      </Panel>
    </Anchor>
  );
}

export default {
  title: 'Localisation/LocalizationProvider',
  parameters: { hud: false },
  args: { name: 'Ada' },
  argTypes: { name: { description: 'The name to greet.', table: { category: 'The example' } } },
  render: (args) => (
    <LocalizationProvider localization={localization} element={null}>
      <UIStack>
        <Greeting name={args.name} />
      </UIStack>
    </LocalizationProvider>
  ),
} satisfies Meta<{ name: string }>;

type Story = StoryObj<{ name: string }>;

export const SwitchingLanguage: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Deutsch' }));
    await expect(await canvas.findByText(/Willkommen/)).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: 'English' }));
    await expect(await canvas.findByText(/Welcome/)).toBeVisible();
  },
};
