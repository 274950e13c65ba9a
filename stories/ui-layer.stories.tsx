import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { Button, defineWindow, Panel, UILayer, useHud, WindowPanel, type UILayerProps } from 'visor-hud';
import { centered } from './support/frames.tsx';

const Chest = defineWindow<UILayerProps>({
  id: 'chest',
  modal: true,
  component: ({ order, layer, children }) => (
    <WindowPanel title="Chest">
      You found 50 gold.
      <UILayer order={order} layer={layer}>
        {children}
      </UILayer>
    </WindowPanel>
  ),
});

export default {
  title: 'Windows/UILayer',
  component: UILayer,
  decorators: [centered],
  args: {
    order: -1,
    children: (
      <div
        style={{ width: 520, height: 320, background: 'radial-gradient(closest-side, gold, transparent)' }}
      />
    ),
  },
  render: function Story(args) {
    const { windows } = useHud();
    return <Button onClick={() => void windows.open(Chest, args)}>Open the chest</Button>;
  },
} satisfies Meta<typeof UILayer>;

type Story = StoryObj<typeof UILayer>;

export const BehindItsWindow: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button'));
    await waitFor(() => expect(canvas.getByRole('dialog', { name: 'Chest' })).toBeVisible(), {
      timeout: 10_000,
    });
  },
};

export const OnTheGuideLayer: Story = {
  args: {
    order: undefined,
    layer: 'guide',
    children: <Panel style={{ translate: '0 120px' }}>Press Escape</Panel>,
  },
  argTypes: { layer: { control: 'inline-radio', options: ['guide', 'popup'] } },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button'));
    await waitFor(() => expect(canvas.getByRole('dialog', { name: 'Chest' })).toBeVisible(), {
      timeout: 10_000,
    });
  },
};
