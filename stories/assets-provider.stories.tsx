import type { Meta, StoryObj } from '@storybook/react-vite';
import { Anchor, AssetsProvider, createAssets, Image, UIStack } from 'visor-hud';

const assets = createAssets({ catalog: { chest: 'art/icons/chest.svg', gift: 'art/icons/gift.svg' } });

export default {
  title: 'Assets/AssetsProvider',
  parameters: { hud: false },
  args: { asset: 'chest' },
  argTypes: {
    asset: {
      description: 'The key to show.',
      control: 'inline-radio',
      options: ['chest', 'gift'],
      table: { category: 'The example' },
    },
  },
  render: (args) => (
    <AssetsProvider assets={assets}>
      <UIStack>
        <Anchor at="center">
          <Image asset={args.asset} alt="Reward" width={96} height={96} />
        </Anchor>
      </UIStack>
    </AssetsProvider>
  ),
} satisfies Meta<{ asset: string }>;

type Story = StoryObj<{ asset: string }>;

export const AroundTheHud: Story = {};
