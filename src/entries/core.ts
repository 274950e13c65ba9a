export { HudError } from '../core/hud-error.ts';
export type { Playback, Transition } from '../core/ports.ts';
export type { Register } from '../core/register.ts';
export type { Timers } from '../core/timers.ts';
export * from '../red-dots/index.ts';
export * from '../time/index.ts';
