import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactElement } from 'react';
import { expect } from 'storybook/test';
import { Anchor, Button, Panel, UIStack } from 'visor-hud';
import { createLocalization, LocalizationProvider, Text, useLocalization } from 'visor-hud/i18n';

const localization = createLocalization({
  defaultLanguage: 'en',
  builtIn: { en: { welcome: 'Welcome, {{name}}' }, de: { welcome: 'Willkommen, {{name}}' } },
});

function Greeting(): ReactElement {
  const { setLanguage } = useLocalization();
  return (
    <Anchor at="center">
      <Panel style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 8 }}>
        <span>
          <Text id="welcome" values={{ name: 'Ada' }} />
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
  component: LocalizationProvider,
  parameters: { hud: false },
  args: { local: false },
  render: (args) => (
    <LocalizationProvider {...args} localization={localization} element={null}>
      <UIStack>
        <Greeting />
      </UIStack>
    </LocalizationProvider>
  ),
} satisfies Meta<typeof LocalizationProvider>;

type Story = StoryObj<typeof LocalizationProvider>;

export const SwitchingLanguage: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Deutsch' }));
    await expect(await canvas.findByText('Willkommen, Ada')).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: 'English' }));
    await expect(await canvas.findByText('Welcome, Ada')).toBeVisible();
  },
};
