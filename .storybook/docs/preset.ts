import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { InlineConfig, Plugin } from 'vite';
import { printSample } from './print-sample.ts';
import { readComponents } from './read-components.ts';
import { readSamples } from './read-samples.ts';
import type { ComponentDoc, StoryDoc } from './types.ts';

/** The Code panel shows `originalSource` until a control changes. */
async function assign(story: string, doc: StoryDoc): Promise<string> {
  const originalSource = await printSample(doc.sample, {}, {});
  return `${story}.parameters = {
    ...${story}.parameters,
    catalogue: ${JSON.stringify(doc)},
    docs: { ...${story}.parameters?.docs, source: ${JSON.stringify({ originalSource })} },
  };`;
}

/** Gives each story its sample, and the props of the component that ends its title. */
function documentStories(): Plugin {
  let components: Map<string, ComponentDoc> | undefined;
  return {
    name: 'document-stories',
    transform: {
      filter: { id: /\.stories\.tsx$/ },
      async handler(code, path) {
        const { title, stories } = readSamples(path, readFileSync(path, 'utf8'));
        const component = (components ??= readComponents()).get(title.split('/').at(-1)!);
        const assignments = await Promise.all(
          [...stories].map(([name, sample]) => assign(name, { component, sample })),
        );
        return { code: [code, ...assignments].join('\n'), map: null };
      },
    },
  };
}

export const previewAnnotations = (others: string[] = []): string[] => [
  ...others,
  fileURLToPath(new URL('annotations.tsx', import.meta.url)),
];

export const viteFinal = (config: InlineConfig): InlineConfig => ({
  ...config,
  plugins: [...(config.plugins ?? []), documentStories()],
});
