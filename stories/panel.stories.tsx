import type { Meta, StoryObj } from '@storybook/react-vite';
import { Panel } from 'visor-hud';
import { centered } from './support/frames.tsx';

const PLATE = `data:image/svg+xml,${encodeURIComponent(
  `<svg xmlns="http://www.w3.org/2000/svg" width="60" height="60">
    <path d="M16 2h28l14 14v28L44 58H16L2 44V16z" fill="#12343b" stroke="#4fd6c8" stroke-width="3"/>
    <path d="M9 18l9-9m24 0l9 9m0 24l-9 9m-24 0l-9-9" stroke="#ffc94d" stroke-width="2"/>
  </svg>`,
)}`;

export default {
  title: 'Widgets/Panel',
  component: Panel,
  decorators: [centered],
  args: { children: 'Your bag is empty.' },
} satisfies Meta<typeof Panel>;

type Story = StoryObj<typeof Panel>;

export const Themed: Story = {};

export const Skinned: Story = {
  args: {
    skin: { src: PLATE, slice: 20, scale: 1 },
    style: { color: 'white', background: '#12343b content-box' },
  },
};
