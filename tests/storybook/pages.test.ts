import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { printSample } from '../../.storybook/docs/print-sample.ts';
import { readSamples } from '../../.storybook/docs/read-samples.ts';

it('has a page for each exported component, under its own name', async () => {
  const entries = await Promise.all(
    Object.values(import.meta.glob('../../src/entries/*.ts')).map((load) => load()),
  );
  const components = entries
    .flatMap(Object.keys)
    .filter((name) => /^[A-Z].*[a-z]/.test(name) && name !== 'HudError');
  const pages = readdirSync('stories')
    .filter((file) => file.endsWith('.stories.tsx'))
    .map((file) =>
      readSamples(file, readFileSync(`stories/${file}`, 'utf8'))
        .title.split('/')
        .at(-1),
    );
  expect(components).toContain('UIStack');
  expect(components.filter((name) => !pages.includes(name))).toEqual([]);
});

describe('a sample', () => {
  const { stories } = readSamples(
    'button.stories.tsx',
    `import { expect, fn } from 'storybook/test';
    import { Button, Panel, Toggle } from 'visor-hud';
    import { Sheet } from './support/scene.tsx';
    const PRICE = 5;
    const UNUSED = <Toggle />;
    const Price = () => <b>{PRICE}</b>;
    export default { title: 'Button', component: Button, args: { children: 'Buy', busy: true, onClick: fn() } };
    export const Plain = { play: () => expect(UNUSED) };
    export const Priced = { render: (args) => <Panel title={args.children}><Price /></Panel> };
    export const Helped = { render: () => <Sheet /> };`,
  );

  it('has the current value of each control', async () => {
    const code = await printSample(stories.get('Plain'), { children: 'a < "b"' }, { children: 'Buy' });
    expect(code).toBe(`import { Button } from 'visor-hud';

export function Example() {
  return (
    <Button busy onClick={console.log}>
      {'a < "b"'}
    </Button>
  );
}
`);
  });

  it('has the declarations that it uses, and no others', async () => {
    expect(await printSample(stories.get('Priced'), {}, {})).toBe(`import { Panel } from 'visor-hud';

const PRICE = 5;

const Price = () => <b>{PRICE}</b>;

export function Example() {
  return (
    <Panel title={'Buy'}>
      <Price />
    </Panel>
  );
}
`);
  });

  it('is left out if it would need a helper of the stories', () => {
    expect([...stories].filter(([, sample]) => !sample).map(([name]) => name)).toEqual(['Helped']);
  });
});
