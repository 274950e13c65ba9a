import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { Button, defineWindow, useHud, Viewport, WindowPanel, type ViewportProps } from 'visor-hud';
import { centered } from './support/frames.tsx';

const Preview = defineWindow<ViewportProps>({
  id: 'preview',
  modal: true,
  component: ({ passInput, style, onRectChange }) => (
    <WindowPanel title="The game shows through">
      <Viewport passInput={passInput} style={style} onRectChange={onRectChange} />
    </WindowPanel>
  ),
});

export default {
  title: 'Layout/Viewport',
  component: Viewport,
  decorators: [centered],
  args: { passInput: false, style: { height: 160 }, onRectChange: fn() },
  render: function Story(args) {
    const { windows } = useHud();
    return <Button onClick={() => void windows.open(Preview, args)}>Preview</Button>;
  },
} satisfies Meta<typeof Viewport>;

type Story = StoryObj<typeof Viewport>;

export const HoleForTheGame: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button'));
    await waitFor(() => expect(canvas.getByRole('dialog')).toBeVisible());
  },
};
