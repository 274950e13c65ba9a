import type { Meta, StoryObj } from '@storybook/react-vite';
import { useMemo, type ReactElement } from 'react';
import { expect } from 'storybook/test';
import { LocalizationProvider, Text } from 'visor-hud/i18n';
import { createStoryLocalization, LANGUAGE_NAMES, PACKS } from './support/texts.ts';

interface KeyPreviewProps {
  id: string;
  values: object;
  /** Of the box that the text must fit, in pixels. */
  width: number;
}

function Translation({ language, id, values, width }: KeyPreviewProps & { language: string }): ReactElement {
  const { l10n, lacks } = useMemo(() => {
    const fresh = createStoryLocalization(language);
    fresh.translate(id, values);
    return { l10n: fresh, lacks: fresh.listMissing() };
  }, [language, id, values]);

  return (
    <tr>
      <th scope="row" style={{ textAlign: 'start' }}>
        {language}
      </th>
      <td>
        <div
          lang={language}
          dir={l10n.direction}
          style={{ width, padding: 8, border: '1px dashed var(--hud-border-strong)' }}
        >
          <LocalizationProvider localization={l10n} element={null}>
            <Text id={id} values={values} />
          </LocalizationProvider>
        </div>
      </td>
      <td>
        {lacks.map(({ kind, key, placeholder }) => `Missing ${kind}: ${placeholder ?? key}`).join('; ')}
      </td>
    </tr>
  );
}

function KeyPreview(props: KeyPreviewProps): ReactElement {
  return (
    <table style={{ margin: 12, borderSpacing: 12 }}>
      <caption>
        <code>{props.id}</code> in every language
      </caption>
      <tbody>
        {Object.keys(LANGUAGE_NAMES).map((language) => (
          <Translation key={language} language={language} {...props} />
        ))}
      </tbody>
    </table>
  );
}

const keys = new Set(Object.keys(PACKS.en).map((key) => key.replace(/_(one|other)$/, '')));

const meta = {
  title: 'Localisation/Key preview',
  component: KeyPreview,
  tags: ['!autodocs'],
  args: { id: 'offer', values: { name: 'Ada', count: 1200 }, width: 280 },
  argTypes: { id: { control: 'select', options: [...keys] } },
} satisfies Meta<typeof KeyPreview>;

export default meta;
type Story = StoryObj<typeof meta>;

export const EveryLanguage: Story = {};

export const WithAGap: Story = {
  args: { id: 'name.hint' },
  argTypes: { values: { control: false } },
  async play({ canvas }) {
    await expect(await canvas.findByText('为英雄起名')).toBeVisible();
    await expect(canvas.getByText('Missing text: name.hint').closest('tr')).toHaveTextContent(
      'arName your hero',
    );
  },
};
