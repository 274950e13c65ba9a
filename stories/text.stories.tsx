import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactElement } from 'react';
import { expect } from 'storybook/test';
import { createLocalization, LocalizationProvider, Text, type TextProps } from 'visor-hud/i18n';
import { createMemoryStorage } from 'visor-hud/testing';

// The Chinese is model-made.
const builtIn = {
  en: { found_one: '{{name}} found a coin', found_other: '{{name}} found {{count, number}} coins' },
  'zh-Hans': { found_other: '{{name}}找到了 {{count, number}} 枚金币' },
};

function WithLanguageSwitch(props: TextProps): ReactElement {
  const [l10n] = useState(() =>
    createLocalization({
      defaultLanguage: 'en',
      builtIn,
      systemLanguages: [],
      storage: createMemoryStorage(),
    }),
  );
  return (
    <LocalizationProvider localization={l10n}>
      <div style={{ padding: 24 }}>
        <button onClick={() => void l10n.setLanguage('en')}>English</button>{' '}
        <button onClick={() => void l10n.setLanguage('zh-Hans')}>简体中文</button>
        <p>
          <Text {...props} />
        </p>
      </div>
    </LocalizationProvider>
  );
}

const meta = {
  title: 'Localisation/Text',
  component: Text,
  args: { id: 'found', values: { name: 'Ada', count: 1200 } },
  render: (args) => <WithLanguageSwitch {...args} />,
} satisfies Meta<typeof Text>;

export default meta;
type Story = StoryObj<typeof meta>;

export const SwitchingLanguage: Story = {
  async play({ canvas, userEvent }) {
    await expect(await canvas.findByText('Ada found 1,200 coins')).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: '简体中文' }));
    await expect(await canvas.findByText('Ada找到了 1,200 枚金币')).toBeVisible();
  },
};

export const NameStaysText: Story = {
  args: { values: { name: '<b>$t(found)</b> {{count}}', count: 1 } },
};
