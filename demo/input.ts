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
} satisfies Record<string, Binding>;

export type Action = keyof typeof BINDINGS;
export const ACTIONS = Object.keys(BINDINGS) as Action[];

export const hotkeys = createHotkeys(hud, BINDINGS, { storageKey: 'emberglade:hotkeys' });

// Arrows and the pad move through windows. In the world they walk, until this hands them to the main HUD.
hotkeys.on('menu', enableNavigation(hud).enter);

// The browser's Back, and Android's, closes the top window.
connectHistory(hud);

/** An action that had this key gets the old one in exchange, so that no two share it. */
export function rebindKey(action: Action, key: string): void {
  const rival = ACTIONS.find((other) => hotkeys.binding(other).key === key);
  if (rival) hotkeys.rebind(rival, { key: hotkeys.binding(action).key });
  hotkeys.rebind(action, { key });
}
