import type { Playback, Transition } from '../core/ports.ts';
import { planOf } from './define-effect.ts';
import type { EffectData } from './effect-data.ts';
import type { Plan } from './plan.ts';
import { invalidEffect } from './read-effect.ts';
import {
  canAnimate,
  createAnimation,
  createTimer,
  isMotionReduced,
  runFrom,
  type Rate,
} from './web-animations.ts';

/** Milliseconds that a transition may run late before the stack stops waiting for it. */
const GRACE = 800;

export interface TransitionEffects {
  enter?: EffectData;
  /** `[]` leaves at once. @default `enter`, backwards */
  exit?: EffectData;
}

export interface TransitionOptions extends TransitionEffects {
  /** For the backdrop of a modal. @default a fade that lasts as long as `enter` and `exit` do */
  backdrop?: TransitionEffects;
}

/** Turns effects into the `transition` of a HUD, a window or the toasts. */
export function createTransition({ backdrop, ...effects }: TransitionOptions): Transition {
  const legs = legsOf(effects);
  const fade = (leg: Leg, values: number[]): EffectData => ({
    fade: values,
    duration: leg.plan.duration / 1000,
  });
  const backdropLegs = legsOf(backdrop ?? { enter: fade(legs.enter, [0, 1]), exit: fade(legs.exit, [1, 0]) });
  return { ...transitionOf(legs), backdrop: transitionOf(backdropLegs) };
}

interface Leg {
  readonly plan: Plan;
  readonly rate: Rate;
}

type Legs = Record<'enter' | 'exit', Leg>;

function legsOf({ enter = [], exit }: TransitionEffects): Legs {
  const entering: Leg = { plan: finitePlanOf(enter, 'enter'), rate: 1 };
  return {
    enter: entering,
    exit: exit === undefined ? { ...entering, rate: -1 } : { plan: finitePlanOf(exit, 'exit'), rate: 1 },
  };
}

function finitePlanOf(effect: EffectData, name: string): Plan {
  const plan = planOf(effect);
  if (plan.isEndless) throw invalidEffect(`A transition's ${name}`, 'repeats forever. Give it an end.');
  return plan;
}

function transitionOf(legs: Legs): Transition {
  // How much was left of a leg that was cut short. The other leg skips as much, so a turn does not flash.
  const cutShort = new WeakMap<Element, { leg: Leg; left: number }>();

  function play(element: HTMLElement, leg: Leg): Playback {
    if (!canAnimate()) return { finished: Promise.resolve(), cancel() {} };
    const { plan, rate } = leg;
    const last = cutShort.get(element);
    const skipped = last && last.leg !== leg ? last.left : 0;
    const tracks = plan.tracks(isMotionReduced(element));
    const animations = tracks.map((track) => createAnimation(element, track));
    const clock = (animations[0] ??= createTimer(plan.duration));
    let hasFinished = false;
    runFrom(animations, plan.duration * (rate === 1 ? skipped : 1 - skipped), rate);

    function onFinished(): void {
      hasFinished = true;
      // An open window goes back to its own CSS. One that has left stays unseen until it is removed.
      if (leg === legs.enter)
        tracks.forEach((track, index) => track.endsAtRest && animations[index]!.cancel());
    }

    return {
      finished: clock.finished.then(onFinished, () => {}),
      cancel() {
        const position = Number(clock.currentTime) / plan.duration;
        if (hasFinished || plan.duration === 0) cutShort.delete(element);
        else if (clock.playState !== 'idle')
          cutShort.set(element, { leg, left: rate === 1 ? 1 - position : position });
        for (const animation of animations) animation.cancel();
      },
    };
  }

  return {
    enter: (element) => play(element, legs.enter),
    exit: (element) => play(element, legs.exit),
    timeout: Math.max(legs.enter.plan.duration, legs.exit.plan.duration) + GRACE,
  };
}
