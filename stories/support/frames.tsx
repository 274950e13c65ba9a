import type { Decorator } from '@storybook/react-vite';
import { Anchor, Panel } from 'visor-hud';

export const centered: Decorator = (Story) => (
  <Anchor at="center">
    <Story />
  </Anchor>
);

export const inPanel: Decorator = (Story) => (
  <Anchor at="center">
    <Panel style={{ width: 'min(460px, 90vw)' }}>
      <Story />
    </Panel>
  </Anchor>
);
