import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fireEvent, spyOn, waitFor, within } from 'storybook/test';
import { EffectEditor } from './effect-editor/effect-editor.tsx';

const meta = {
  title: 'Effects/EffectEditor',
  component: EffectEditor,
  tags: ['!autodocs'],
  args: {
    initial: [
      { scale: [0, 1], rotate: [-90, 0], spring: { bounce: 0.4 }, duration: 0.6 },
      { move: { y: [0, -60] }, duration: 0.25, yoyo: true },
    ],
  },
} satisfies Meta<typeof EffectEditor>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Editor: Story = { args: { storageKey: 'visor:effect-editor' } };

export const ErrorsInParchment: Story = {
  args: { initial: [{ fade: 7 }, { scale: { x: [1, 2], y: 0.5 }, duration: -1 }] },
  globals: { theme: 'parchment' },
  async play({ canvas, canvasElement }) {
    await expect(await canvas.findByText(/^Fade is 7/)).toBeVisible();
    // axe skips the contrast of text under another element, and the toasts' surface covers the screen.
    canvasElement.querySelector<HTMLElement>('[data-hud-toasts]')!.style.display = 'none';
  },
};

export const EditScrubAndCopy: Story = {
  args: { initial: { duration: 1, ease: 'linear' } },
  async play({ canvas, userEvent }) {
    const step = within(await canvas.findByRole('group', { name: 'Step 1' }));
    const gem = canvas.getByRole('img', { name: 'Gem' });
    const movedBy = (): number => new DOMMatrix(getComputedStyle(gem).transform).e;
    await expect(await canvas.findByText(/\/ 1.00 s/)).toBeVisible();
    await fireEvent.change(canvas.getByRole('slider'), { target: { value: 0.5 } });
    await userEvent.type(step.getByLabelText('Move x'), '0, 120');
    await waitFor(() => expect(movedBy()).toBeCloseTo(60, 1));

    await userEvent.type(step.getByLabelText('Fade'), '7');
    await expect(step.getByRole('alert')).toHaveTextContent('Fade is 7');
    await waitFor(() => expect(movedBy()).toBeCloseTo(60, 1));
    await userEvent.clear(step.getByLabelText('Fade'));

    const writeText = spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
    await userEvent.click(canvas.getByRole('button', { name: 'Copy' }));
    await expect(writeText).toHaveBeenCalledWith(
      'defineEffect([\n  { "duration": 1, "ease": "linear", "move": { "x": [ 0, 120 ] } }\n])',
    );
    writeText.mockRestore();
  },
};
