import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactElement } from 'react';
import { expect, waitFor } from 'storybook/test';
import { Anchor, Button, defineWindow, Panel, Spotlight, useHud, WindowPanel } from 'visor-hud';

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

function Tutorial({ from }: { from: number }): ReactElement {
  const hud = useHud();
  const [index, setIndex] = useState(from);
  const step = STEPS[index];
  const next = (): void => setIndex(index + 1);

  return (
    <>
      <Anchor at="top-left" offset={24}>
        <Panel id="purse">120 coins</Panel>
      </Anchor>
      <Anchor at="bottom" offset={24} style={{ display: 'flex', gap: 16 }}>
        <Button onClick={() => setIndex(0)}>Start again</Button>
        <Button id="open-shop" onClick={() => void hud.windows.open(Shop)}>
          Shop
        </Button>
      </Anchor>
      {step && (
        <Spotlight
          target={step.target}
          {...(step.isShownOnly ? { onNext: next } : { onPress: next })}
          onSkip={() => setIndex(STEPS.length)}
        >
          {step.text}
        </Spotlight>
      )}
    </>
  );
}

const meta = { title: 'Widgets/Spotlight', component: Tutorial } satisfies Meta<typeof Tutorial>;

export default meta;
type Story = StoryObj<typeof meta>;

export const ShowingSomething: Story = {
  args: { from: 0 },
  async play({ canvas }) {
    await expect(await canvas.findByRole('button', { name: 'Next' })).toBeVisible();
  },
};

export const AskingForAPress: Story = {
  args: { from: 1 },
  async play({ canvas }) {
    await expect(await canvas.findByRole('button', { name: 'Skip' })).toBeVisible();
  },
};

export const InsideAModal: Story = {
  args: { from: 1 },
  async play({ canvas, userEvent }) {
    await canvas.findByRole('button', { name: 'Skip' });
    await userEvent.click(canvas.getByRole('button', { name: 'Shop' }));
    await waitFor(() => expect(canvas.getByText('Buy a potion')).toHaveAccessibleDescription(STEPS[2]!.text));
  },
};
