import type { Hud } from 'visor-hud';

/** Puts a game with an empty scene under a HUD. Returns the function that draws the game's frame, and the HUD's with it. */
export type Host = (container: HTMLElement, hud: Hud) => (() => void) | Promise<() => void>;

export const alone: Host = (_, hud) => hud.step;
