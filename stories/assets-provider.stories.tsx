import type { Meta, StoryObj } from '@storybook/react-vite';
import { Anchor, AssetsProvider, createAssets, Image, UIStack } from 'visor-hud';

const assets = createAssets({ catalog: { chest: 'art/icons/chest.svg' } });

export default {
  title: 'Assets/AssetsProvider',
  component: AssetsProvider,
  parameters: { hud: false },
  args: { local: false },
  render: (args) => (
    <AssetsProvider {...args} assets={assets}>
      <UIStack>
        <Anchor at="center">
          <Image asset="chest" alt="Chest" width={96} height={96} />
        </Anchor>
      </UIStack>
    </AssetsProvider>
  ),
} satisfies Meta<typeof AssetsProvider>;

type Story = StoryObj<typeof AssetsProvider>;

export const AroundTheHud: Story = {};
