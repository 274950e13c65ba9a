import type { Meta, StoryObj } from '@storybook/react-vite';
import { Trans } from 'react-i18next';
import { expect } from 'storybook/test';
import { Text } from 'visor-hud/i18n';
import { inPanel } from './support/frames.tsx';

/** It needs a `<LocalizationProvider>` around the `<UIStack>`. Switch the language in the toolbar. */
const meta = {
  title: 'Localisation/Text',
  component: Text,
  args: { id: 'found', values: { name: 'Ada', count: 1200 } },
  argTypes: { id: { control: 'select', options: ['found', 'purse', 'offer'] } },
  decorators: [inPanel],
} satisfies Meta<typeof Text>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Plural: Story = {};

export const RichText: Story = { args: { id: 'offer' } };

export const CompactNumber: Story = { args: { id: 'purse', values: { count: 1_200_000 } } };

export const FormatOptions: Story = {
  args: { id: 'sale', values: { price: 5, currency: 'USD', ago: -3, range: 'hour' } },
  async play({ canvas, globals }) {
    const text = globals.language === 'en' ? 'Sold for $5.00, 3 hours ago' : /5/;
    await expect(await canvas.findByText(text)).toBeVisible();
  },
};

export const ReactI18next: Story = {
  render: () => <Trans defaults="<strong>{{name}}</strong> joined" values={{ name: '<i>Ada</i> & Co' }} />,
  async play({ canvas }) {
    await expect((await canvas.findByText('<i>Ada</i> & Co')).tagName).toBe('STRONG');
  },
};

export const NameStaysText: Story = {
  args: { values: { name: '[b]$t(found)[/b] {{count}}', count: 1 } },
};
