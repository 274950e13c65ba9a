import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactElement } from 'react';
import { expect, waitFor } from 'storybook/test';
import { Button, defineWindow, Panel, Spotlight, useHud, WindowPanel } from 'visor-hud';
import { centered } from './support/frames.tsx';

const Shop = defineWindow({
  id: 'shop',
  modal: true,
  component: () => (
    <WindowPanel title="Shop">
      <div style={{ display: 'flex', gap: 16, padding: 4 }}>
        <Button>Buy a sword</Button>
        <Button id="buy-potion">Buy a potion</Button>
      </div>
    </WindowPanel>
  ),
});

const STEPS = [
  { target: '#purse', text: 'Slimes drop coins. Yours are counted here.', isShownOnly: true },
  { target: '#open-shop', text: 'Time to spend them. Open the shop.' },
  { target: '#buy-potion', text: 'Buy a potion before you go into the forest.' },
];

function Tour(): ReactElement {
  const hud = useHud();
  const [index, setIndex] = useState(1);
  const step = STEPS[index];
  const next = (): void => setIndex(index + 1);

  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 8 }}>
      <Panel id="purse">120 coins</Panel>

      <Button onClick={() => setIndex(0)}>Start again</Button>
      <Button id="open-shop" onClick={() => void hud.windows.open(Shop)}>
        Shop
      </Button>

      {step && (
        <Spotlight
          target={step.target}
          {...(step.isShownOnly ? { onNext: next } : { onPress: next })}
          onSkip={() => setIndex(STEPS.length)}
        >
          {step.text}
        </Spotlight>
      )}
    </div>
  );
}

export default {
  title: 'Widgets/Spotlight',
  component: Spotlight,
  decorators: [centered],
  args: { children: 'Time to spend your coins. Open the shop.', side: 'bottom', skipLabel: 'Not now' },
  render: function Story(args) {
    const [isShown, setShown] = useState(false);
    const finish = () => setShown(false);
    return (
      <div style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 8 }}>
        <Button onClick={() => setShown(true)}>Show me</Button>
        <Button id="open-shop">Shop</Button>
        {isShown && <Spotlight {...args} target="#open-shop" onPress={finish} onSkip={finish} />}
      </div>
    );
  },
} satisfies Meta<typeof Spotlight>;

type Story = StoryObj<typeof Spotlight>;

export const AskingForAPress: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByText('Show me'));
    await expect(await canvas.findByRole('button', { name: 'Not now' })).toBeVisible();
  },
};

export const InsideAModal: Story = {
  render: () => <Tour />,
  async play({ canvas, userEvent }) {
    await canvas.findByRole('button', { name: 'Skip' });
    await userEvent.click(canvas.getByRole('button', { name: 'Shop' }));
    await waitFor(() => expect(canvas.getByText('Buy a potion')).toHaveAccessibleDescription(STEPS[2]!.text));
  },
};
