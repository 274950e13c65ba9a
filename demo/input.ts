import { connectHistory, createHotkeys, enableNavigation, type Binding } from 'visor-hud';
import { hud } from './hud.ts';

const BINDINGS = {
  skill: { key: 'Space', button: 'X' },
  chat: { key: 'Enter' },
  daily: { key: 'KeyG', button: 'LT' },
  mail: { key: 'KeyM', button: 'LB' },
  bag: { key: 'KeyB', button: 'Y' },
  shop: { key: 'KeyF', button: 'RB' },
  settings: { key: 'KeyO', button: 'Start' },
  menu: { button: 'Select' },
  up: { key: 'KeyW', button: 'Up' },
  left: { key: 'KeyA', button: 'Left' },
  down: { key: 'KeyS', button: 'Down' },
  right: { key: 'KeyD', button: 'Right' },
} satisfies Record<string, Binding>;

export type Action = keyof typeof BINDINGS;
export const ACTIONS = Object.keys(BINDINGS) as Action[];

export const hotkeys = createHotkeys(hud, BINDINGS, { storageKey: 'emberglade:hotkeys' });

// Arrows and the pad move through windows. In the world they walk, until this hands them to the main HUD.
hotkeys.on('menu', enableNavigation(hud).enter);

// The browser's Back, and Android's, closes the top window.
connectHistory(hud);
