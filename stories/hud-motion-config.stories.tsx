import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { AnimatePresence, motion } from 'framer-motion';
import { expect, waitFor } from 'storybook/test';
import { Anchor, Button, Panel, UIStack } from 'visor-hud';
import { HudMotionConfig } from 'visor-hud/motion';

export default {
  title: 'Effects/HudMotionConfig',
  component: HudMotionConfig,
  parameters: { hud: false },
  args: { reducedMotion: 'user' },
  argTypes: {
    children: { description: 'The `<UIStack>`, or a part of the HUD.' },
    reducedMotion: { table: { defaultValue: { summary: "'user'" } } },
  },
  render: function Story(args) {
    const [items, setItems] = useState(['Sword', 'Shield', 'Potion']);
    return (
      <HudMotionConfig {...args}>
        <UIStack>
          <Anchor at="center" style={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 8 }}>
            <AnimatePresence>
              {items.map((item) => (
                <motion.div key={item} layout drag dragSnapToOrigin exit={{ scale: 0 }}>
                  <Panel>
                    {item} <Button onClick={() => setItems(items.filter((it) => it !== item))}>Sell</Button>
                  </Panel>
                </motion.div>
              ))}
            </AnimatePresence>
          </Anchor>
        </UIStack>
      </HudMotionConfig>
    );
  },
} satisfies Meta<typeof HudMotionConfig>;

type Story = StoryObj<typeof HudMotionConfig>;

/** `drag`, `layout` and `AnimatePresence`, at any HUD scale. */
export const MotionComponents: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click((await canvas.findAllByRole('button', { name: 'Sell' }))[0]!);
    await waitFor(() => expect(canvas.queryByText('Sword')).toBeNull(), { timeout: 10_000 });
  },
};
