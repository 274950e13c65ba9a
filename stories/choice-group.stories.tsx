import type { Meta, StoryObj } from '@storybook/react-vite';
import { ChoiceGroup } from 'visor-hud';
import { inPanel } from './support/frames.tsx';

const meta = {
  title: 'Widgets/ChoiceGroup',
  component: ChoiceGroup,
  args: {
    label: 'Difficulty',
    defaultValue: 'normal',
    orientation: 'horizontal',
    disabled: false,
    options: [
      { value: 'story', label: 'Story' },
      { value: 'normal', label: 'Normal' },
      { value: 'brutal', label: 'Brutal', disabled: true },
    ],
  },
  decorators: [inPanel],
} satisfies Meta<typeof ChoiceGroup>;

export default meta;
type Story = StoryObj<typeof meta>;

export const InARow: Story = {};

export const InAColumn: Story = { args: { orientation: 'vertical' } };
