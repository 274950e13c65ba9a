import type { Meta, StoryObj } from '@storybook/react-vite';
import { createSeenMarks, defineWindow, getRedDotRules, WindowPanel } from 'visor-hud';
import { Inspector } from 'visor-hud/devtools';
import type { HudParameters } from 'visor-hud/testing';

const Gift = defineWindow({
  id: 'gift',
  modal: true,
  component: () => (
    <WindowPanel title="A gift" style={{ width: 260 }}>
      Press F6 for the inspector, or Escape to close this
    </WindowPanel>
  ),
});

export default { title: 'Tools/Inspector', component: Inspector } satisfies Meta<typeof Inspector>;

export const Open: StoryObj<typeof Inspector> = {
  args: { defaultOpen: true, side: 'right' },
  parameters: {
    hud: {
      setUp(hud) {
        hud.redDots.replace('menu', { shop: 3 });
        getRedDotRules(hud.redDots).add('menu/mail', {
          name: 'unread mail',
          on: 'mail:changed',
          check: () => ({ 41: 1, 42: 1 }),
        });
        createSeenMarks(hud).dismiss('menu/shop', 'day');
        for (const key of [1, 2, 3]) void hud.windows.enqueue(Gift, {}, { key });
      },
    } satisfies HudParameters,
  },
};
