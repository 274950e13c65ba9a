'use client';

export {
  createCombatText,
  type CombatText,
  type CombatTextOptions,
  type CombatTextStyle,
  type WorldPlace,
} from '../ui/motion/combat/combat-text.ts';
export { createEffectPlayer } from '../ui/motion/create-effect-player.ts';
export { defineEffect } from '../ui/motion/define-effect.ts';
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
  type StepTiming,
} from '../ui/motion/effect-data.ts';
export { flyReward, type FlyRewardOptions, type RewardArrival } from '../ui/motion/fly-reward.ts';
export type {
  EffectEvent,
  EffectOptions,
  EffectOutcome,
  EffectPlayer,
  EffectState,
  StepEvent,
} from '../ui/motion/player-types.ts';
export { presets } from '../ui/motion/presets.ts';
export type { Place, ScreenPoint } from '../ui/motion/place.ts';
export { fadeTransition, popTransition, slideTransition } from '../ui/motion/transition-presets.ts';
export {
  createTransition,
  type TransitionEffects,
  type TransitionOptions,
} from '../ui/motion/transitions.ts';
export { CombatTextLayer, type CombatTextLayerProps } from '../ui/motion/react/combat-text-layer.tsx';
export { Effect, type EffectProps } from '../ui/motion/react/effect.tsx';
export { HudMotionConfig, type HudMotionConfigProps } from '../ui/motion/react/hud-motion-config.tsx';
export {
  useEffectPlayer,
  type EffectTrigger,
  type UseEffectPlayerOptions,
} from '../ui/motion/react/use-effect-player.ts';
