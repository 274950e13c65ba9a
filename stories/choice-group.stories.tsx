import type { Meta, StoryObj } from '@storybook/react-vite';
import { ChoiceGroup, Panel } from 'visor-hud';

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
  render: (args) => (
    <Panel style={{ maxWidth: 480, margin: 24 }}>
      <ChoiceGroup {...args} />
    </Panel>
  ),
} satisfies Meta<typeof ChoiceGroup>;

export default meta;
type Story = StoryObj<typeof meta>;

export const InARow: Story = {};

export const InAColumn: Story = { args: { orientation: 'vertical' } };
