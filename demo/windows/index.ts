import { defineWindow } from 'visor-hud';
import { fadeTransition } from 'visor-hud/motion';

export { DefeatWindow } from './defeat.tsx';
export { RewardWindow } from './reward.tsx';
export { WelcomeWindow } from './welcome.tsx';

// The menu's windows are lazy: the code and CSS of each load when it is first wanted.
const popup = { modal: true, closeOnBackdrop: true, pausesGame: true };

export const MailWindow = defineWindow({ id: 'mail', ...popup, load: () => import('./mail.tsx') });
export const DailyWindow = defineWindow({ id: 'daily', ...popup, load: () => import('./daily.tsx') });
export const SettingsWindow = defineWindow({
  id: 'settings',
  ...popup,
  load: () => import('./settings.tsx'),
});

// Kept alive, so that it reopens where it was scrolled to.
export const BagWindow = defineWindow({
  id: 'bag',
  ...popup,
  keepAlive: true,
  load: () => import('./bag.tsx'),
});

export const ShopWindow = defineWindow({
  id: 'shop',
  fullscreen: true,
  pausesGame: true,
  transition: fadeTransition,
  load: () => import('./shop.tsx'),
});
