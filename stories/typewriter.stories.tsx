import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactElement } from 'react';
import { expect } from 'storybook/test';
import { Button } from 'visor-hud';
import { RichText, Typewriter, type TypewriterProps } from 'visor-hud/i18n';
import { inPanel } from './support/frames.tsx';

const meta = {
  title: 'Localisation/Typewriter',
  component: Typewriter,
  args: {
    children: 'The bridge is out, traveller. Take the long road, and stay out of the forest.',
    speed: 40,
    press: 'complete',
  },
  decorators: [inPanel],
} satisfies Meta<typeof Typewriter>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Plain: Story = {};

export const RightToLeft: Story = {
  args: { dir: 'rtl', lang: 'ar', speed: 10, children: 'مرحبا بك يا Ada في القرية رقم 125' },
};

const LINES = [
  'Bring me [b][color=var(--hud-accent)]three embers[/color][/b].',
  'I will pay [icon=coin] 50 for each.',
];

function Conversation(props: TypewriterProps): ReactElement {
  const [index, setIndex] = useState(0);
  return (
    <>
      <Typewriter {...props} style={{ marginBottom: 16 }}>
        <RichText>{LINES[index % LINES.length]}</RichText>
      </Typewriter>
      <Button onClick={() => setIndex(index + 1)}>Go on</Button>
    </>
  );
}

export const Dialogue: Story = {
  args: { speed: 2, children: undefined },
  render: (args) => <Conversation {...args} />,
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: 'Go on' }));
    await expect(canvas.getByText('three embers').closest('[data-state]')).toHaveAttribute(
      'data-state',
      'complete',
    );
  },
};
