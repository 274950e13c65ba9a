import type { Meta, StoryObj } from '@storybook/react-vite';
import { createSeenMarks, defineWindow, getRedDotRules } from 'visor-hud';
import type { HudParameters } from 'visor-hud/testing';
// `Inspector` itself draws nothing in a built Storybook, which is a production bundle.
import { InspectorPanel } from '../src/integrations/devtools/inspector-panel.tsx';
import { Sheet } from './support/scene.tsx';

const Gift = defineWindow({
  id: 'gift',
  modal: true,
  component: () => <Sheet title="A gift">Press F6 for the inspector, or Escape to close this</Sheet>,
});

export default { title: 'Tools/Inspector', component: InspectorPanel } satisfies Meta<typeof InspectorPanel>;

export const Open: StoryObj<typeof InspectorPanel> = {
  args: { defaultOpen: true },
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
