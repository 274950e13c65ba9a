import { existsSync } from 'node:fs';
import { expect, it } from 'vitest';
import ar from '../../demo/generated/ar.json';
import en from '../../demo/generated/en.json';
import items from '../../demo/generated/items.json';
import zhHans from '../../demo/generated/zh-Hans.json';
import zhHant from '../../demo/generated/zh-Hant.json';

// The build checks placeholders and references, but a missing translation only falls back to English.
it.each(Object.entries({ zhHans, zhHant, ar }))('has every text in %s', (_name, pack) => {
  expect(Object.keys(pack)).toEqual(Object.keys(en));
});

it('has an icon for every item', () => {
  expect(items.filter(({ id }) => !existsSync(`public/art/icons/${id}.svg`))).toEqual([]);
});
