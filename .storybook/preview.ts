import type { Preview } from '@storybook/react-vite';
import 'visor-hud/styles.css';
import { withHud } from 'visor-hud/testing';
import './preview.css';

const preview: Preview = {
  decorators: [withHud],
  parameters: { layout: 'fullscreen', a11y: { test: 'error' } },
};

export default preview;
