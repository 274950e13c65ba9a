import {
  forwardRef,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  type HTMLAttributes,
  type Ref,
} from 'react';
import type { EffectData } from '../effect-data.ts';
import type { EffectOptions, EffectPlayer } from '../player-types.ts';
import { useEffectPlayer, type EffectTrigger } from './use-effect-player.ts';

export interface EffectProps extends EffectOptions, HTMLAttributes<HTMLElement> {
  /** What it plays: a preset, or your own steps. */
  effect: EffectData;
  /** When it plays: on mounting, each time that it is shown, or only through `playerRef`. @default 'mount' */
  trigger?: EffectTrigger;
  /** The tag of its element. @default 'div' */
  as?: keyof HTMLElementTagNameMap;
  /** Receives the player, to control the effect from code. */
  playerRef?: Ref<EffectPlayer>;
}

/** An element that plays an effect. */
export const Effect = /* @__PURE__ */ forwardRef<HTMLElement, EffectProps>(function Effect(props, ref) {
  const { effect, trigger = 'mount', delay, stagger, onStart, onStep, onComplete, ...rest } = props;
  const { as = 'div', playerRef, ...attributes } = rest;
  const [attach, player] = useEffectPlayer(effect, { trigger, delay, stagger, onStart, onStep, onComplete });
  const elementRef = useRef<HTMLDivElement>(null);
  useImperativeHandle(ref, () => elementRef.current!);
  useImperativeHandle(playerRef, () => player, [player]);
  useLayoutEffect(() => attach(elementRef.current));

  const Tag = as as 'div';
  return <Tag {...attributes} ref={elementRef} data-hud-effect="" />;
});
