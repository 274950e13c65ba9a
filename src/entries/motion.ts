export {
  createCombatText,
  type CombatText,
  type CombatTextOptions,
  type CombatTextStyle,
} from '../motion/combat-text.ts';
export { createEffectPlayer } from '../motion/create-effect-player.ts';
export { defineEffect } from '../motion/define-effect.ts';
export {
  EASE_NAMES,
  type Distance,
  type Ease,
  type EffectData,
  type EffectSequence,
  type EffectStep,
  type EffectTogether,
  type EffectValues,
  type Spring,
} from '../motion/effect-data.ts';
export { flyReward, type FlyRewardOptions, type RewardArrival } from '../motion/fly-reward.ts';
export type {
  EffectEvent,
  EffectOptions,
  EffectOutcome,
  EffectPlayer,
  EffectState,
} from '../motion/player-types.ts';
export { presets } from '../motion/presets.ts';
export type { StepEvent } from '../motion/schedule.ts';
export type { Place, ScreenPoint } from '../motion/stage.ts';
export { fadeTransition, popTransition, slideTransition } from '../motion/transition-presets.ts';
export { createTransition, type TransitionEffects, type TransitionOptions } from '../motion/transitions.ts';
export { CombatTextLayer, type CombatTextLayerProps } from '../motion/react/combat-text-layer.tsx';
export { Effect, type EffectProps } from '../motion/react/effect.tsx';
export {
  useEffectPlayer,
  type EffectTrigger,
  type UseEffectPlayerOptions,
} from '../motion/react/use-effect-player.ts';
