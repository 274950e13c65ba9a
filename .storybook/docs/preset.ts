import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { InlineConfig, Plugin } from 'vite';
import { readComponents } from './read-components.ts';
import { readSamples } from './read-samples.ts';
import type { ComponentDoc, StoryDoc } from './types.ts';

/** Gives each story its sample, and the props of the component that ends its title. */
function documentStories(): Plugin {
  let components: Map<string, ComponentDoc> | undefined;
  return {
    name: 'document-stories',
    transform: {
      filter: { id: /\.stories\.tsx$/ },
      handler(code, path) {
        const { title, stories } = readSamples(path, readFileSync(path, 'utf8'));
        const component = (components ??= readComponents()).get(title.split('/').at(-1)!);
        const assignments = [...stories].map(([name, sample]) => {
          const doc: StoryDoc = { component, sample };
          return `${name}.parameters = { ...${name}.parameters, catalogue: ${JSON.stringify(doc)} };`;
        });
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
