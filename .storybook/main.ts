import type { StorybookConfig } from '@storybook/react-vite';
import { fileURLToPath } from 'node:url';

// Tests of the stories need no documentation, and start sooner without it.
const docs = process.env.VITEST
  ? []
  : ['@storybook/addon-docs', fileURLToPath(new URL('docs/preset.ts', import.meta.url))];

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['../stories/**/*.stories.tsx'],
  addons: [...docs, '@storybook/addon-a11y', '@storybook/addon-vitest'],
  // react-docgen misses inherited and generic props. `docs/read-components.ts` asks the type checker.
  typescript: { reactDocgen: false },
  // A production bundle leaves out the inspector and Visor's warnings.
  features: { developmentModeForBuild: true },
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
};

export default config;
