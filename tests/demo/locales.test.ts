import { expect, it } from 'vitest';
import en from '../../locales/en.json';
import zhHans from '../../locales/zh-Hans.json';

const placeholdersByKey = (pack: Record<string, string>) =>
  Object.fromEntries(Object.entries(pack).map(([key, text]) => [key, text.match(/\{\{.*?\}\}/g)?.sort()]));

it('has every text in Chinese, with the same placeholders', () => {
  expect(placeholdersByKey(zhHans)).toStrictEqual(placeholdersByKey(en));
});
