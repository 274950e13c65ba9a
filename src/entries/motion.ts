export { defineEffect } from '../motion/define-effect.ts';
export type { EffectData, EffectStep } from '../motion/effect-data.ts';
export { fadeTransition, popTransition, slideTransition } from '../motion/transition-presets.ts';
export { createTransition, type TransitionOptions } from '../motion/transitions.ts';
