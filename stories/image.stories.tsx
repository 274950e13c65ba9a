import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { Image } from 'visor-hud';
import { inPanel } from './support/frames.tsx';

/** It needs an `<AssetsProvider>` around the `<UIStack>`. */
const meta = {
  title: 'Assets/Image',
  component: Image,
  args: { asset: 'chest', alt: 'Chest', width: 72, height: 72, onDone: fn(), onFailed: fn() },
  argTypes: { asset: { control: 'select', options: ['chest', 'potion', 'sale', 'no-such-icon'] } },
  decorators: [inPanel],
} satisfies Meta<typeof Image>;

export default meta;
type Story = StoryObj<typeof meta>;

export const ByKey: Story = {
  play: ({ args }) => waitFor(() => expect(args.onDone).toHaveBeenCalled(), { timeout: 10_000 }),
};

/** Switch the language in the toolbar. */
export const Localised: Story = { args: { asset: 'sale', alt: 'Sale', width: 240 } };

export const Empty: Story = {
  render: () => <Image asset={undefined} alt="Empty slot" width={72} height={72} />,
};

export const Failed: Story = {
  args: { asset: 'no-such-icon', placeholder: '?' },
  play: ({ args }) => waitFor(() => expect(args.onFailed).toHaveBeenCalled(), { timeout: 10_000 }),
};
