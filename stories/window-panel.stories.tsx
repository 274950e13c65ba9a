import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { Button, defineWindow, useHud, WindowPanel, type WindowPanelProps } from 'visor-hud';
import { centered } from './support/frames.tsx';

const Journal = defineWindow<WindowPanelProps>({
  id: 'journal',
  component: ({ title, footer, draggable, closeButton, children }) => (
    <WindowPanel title={title} footer={footer} draggable={draggable} closeButton={closeButton}>
      {children}
    </WindowPanel>
  ),
});

export default {
  title: 'Windows/WindowPanel',
  component: WindowPanel,
  decorators: [centered],
  args: {
    title: 'Journal',
    children: 'Bring three embers to the smith.',
    footer: 'Reward: 50 gold',
    draggable: true,
    closeButton: true,
  },
  render: function Story(args) {
    const { windows } = useHud();
    return <Button onClick={() => void windows.open(Journal, args)}>Open the journal</Button>;
  },
} satisfies Meta<typeof WindowPanel>;

type Story = StoryObj<typeof WindowPanel>;

export const Draggable: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button'));
    await waitFor(() => expect(canvas.getByRole('dialog', { name: 'Journal' })).toBeVisible(), {
      timeout: 10_000,
    });
  },
};
