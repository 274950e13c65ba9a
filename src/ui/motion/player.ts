import { MotionGlobalConfig } from 'framer-motion';
import { attempt } from '../../shared/attempt.ts';
import type { Runtime } from '../../shared/runtime.ts';
import { FRAME_MS, LONGEST_DELAY } from '../../shared/timers.ts';
import { checkAmount, invalidOption } from './check-option.ts';
import { exact, type Plan } from './plan.ts';
import { canAnimate, createPlayback, type Playback, type Speed } from './playback.ts';
import type { EffectOptions, EffectOutcome, EffectPlayer, EffectState } from './player-types.ts';

/** What a player reads each time it starts or calls back. The last two are `MotionConfig`'s. */
export interface PlayerSource extends EffectOptions {
  element: Element | null;
  plan: Plan;
  reducedMotion?: string;
  skipAnimations?: boolean;
}

export interface PlayerControl {
  readonly player: EffectPlayer;
  /** A hidden player is paused, whatever its state. */
  setShown(isShown: boolean): void;
  /** Interrupts the effect, so that the next `play` starts the source's new one from the values on screen. */
  replace(): void;
  halt: Playback['halt'];
}

export function checkEffectOptions({ delay = 0, stagger = 0 }: EffectOptions): void {
  checkAmount("An effect's delay", delay, 'seconds');
  checkAmount("An effect's stagger", stagger, 'seconds');
}

function targetsOf({ element, delay = 0, stagger }: PlayerSource): [HTMLElement, number][] {
  const elements = !element ? [] : stagger === undefined ? [element] : Array.from(element.children);
  return elements.map((it, index) => [it as HTMLElement, delay + (stagger ?? 0) * index]);
}

const durationOf = (source: PlayerSource): number =>
  exact((targetsOf(source).at(-1)?.[1] ?? source.delay ?? 0) + source.plan.duration);

/** The states, events and promises of an effect. Times are seconds. */
export function createPlayer(
  read: () => PlayerSource,
  { timers, report }: Pick<Runtime, 'timers' | 'report'>,
): PlayerControl {
  let state: EffectState = 'idle';
  let isShown = true;
  let playback: Playback | undefined;
  let run: { speed: Speed; outcome: Promise<EffectOutcome>; hasStarted?: boolean } | undefined;
  let resolve: ((outcome: EffectOutcome) => void) | undefined;
  /** Where the last seek or change of speed left it. It is replaced then, which tells `emit` to stop. */
  let position = { time: 0, speed: 0 as Speed, since: 0 };
  let [duration, lastTime, nextStep, isSkipped] = [0, 0, 0, false];
  let steps: Plan['steps'] = [];
  /** The times at which a loop starts or an opening ends. */
  let edges: number[] = [];
  let cancelTimer: (() => void) | undefined;
  const isActive = (): boolean => state === 'playing' || state === 'paused';

  /** Framer Motion has no time in jsdom or for a wait, and its time stops in a hidden tab. */
  function now(): number {
    const { time, speed, since } = position;
    const shown = speed && !document.hidden ? playback?.time() : undefined;
    return Math.min(Math.max(shown ?? exact(time + (speed * (timers.now() - since)) / 1000), 0), lastTime);
  }

  /** Returns whether to continue, since a listener may stop, pause, replay or seek. */
  function emit<Event>(listener: ((event: Event) => void) | undefined, event: Event): boolean {
    const before = position;
    attempt(report, () => listener?.(event));
    return position === before;
  }

  function emitUpTo(time: number): boolean {
    const { speed, hasStarted } = run!;
    run!.hasStarted = true;
    if (!hasStarted && !emit(read().onStart, { isReversed: speed === -1 })) return false;
    while (speed === 1 && nextStep < steps.length && steps[nextStep]!.time <= time) {
      if (!emit(read().onStep, steps[nextStep++]!.event)) return false;
    }
    return true;
  }

  function endRun(outcome: EffectOutcome, time: number): void {
    cancelTimer?.();
    resolve?.(outcome);
    run = resolve = undefined;
    position = { time, speed: 0, since: 0 };
  }

  function stop(): void {
    endRun('interrupted', 0);
    playback?.close();
    [playback, state, nextStep] = [undefined, 'idle', 0];
  }

  /** Starts over. Returns whether there is an element to play on. */
  function prepare(): boolean {
    stop();
    const source = read();
    const { element, plan, delay = 0 } = source;
    if (!element) return false;
    const targets = canAnimate() ? targetsOf(source) : [];
    isSkipped = Boolean(source.skipAnimations || MotionGlobalConfig.skipAnimations);
    duration = durationOf(source);
    lastTime = plan.isEndless ? Infinity : duration;
    steps = plan.steps.map(({ time, event }) => ({ time: exact(time + delay), event }));
    const clipEdges = plan.isEndless ? plan.clips.map((it, index) => (index ? it.start : it.duration)) : [];
    edges = targets.flatMap(([, start]) => clipEdges.map((time) => start + time));
    const isAlwaysReduced = isSkipped || source.reducedMotion === 'always';
    const onInterrupted = (): void => (isActive() && playback === created ? stop() : undefined);
    const created = createPlayback({
      plan,
      targets,
      duration,
      isAlwaysReduced,
      onInterrupted,
      onChange: wake,
    });
    [playback, state] = [created, 'paused'];
    return true;
  }

  function moveTo(time: number): void {
    const speed = run && state === 'playing' && isShown ? run.speed : 0;
    position = { time, speed, since: timers.now() };
    if (speed && isSkipped && lastTime < Infinity) return finish();
    playback!.moveTo(time, speed);
    advance(time, 0);
  }

  /** Fires what is due, and sets a timer for what comes next. */
  function advance(time: number, shortestWait: number): void {
    cancelTimer?.();
    const { speed } = position;
    if (!speed) return;
    const marks = read().onStep ? [...edges, ...steps.map((step) => step.time)] : edges;
    const waits = marks.map((mark) => (mark - time) * speed).filter((wait) => wait > 0);
    const wait = exact(Math.min(speed === 1 ? lastTime - time : time, ...waits) * 1000);
    if (wait < Infinity)
      cancelTimer = timers.after(Math.min(Math.max(wait, shortestWait), LONGEST_DELAY), wake);
    emitUpTo(time);
  }

  function wake(): void {
    if (!isActive()) return;
    const [time, { speed }] = [now(), position];
    if (speed && time === (speed === 1 ? lastTime : 0)) finish();
    else if (playback!.isStale(time)) moveTo(time);
    else advance(time, canAnimate() ? FRAME_MS : 0);
  }

  function go(speed: Speed, time: number): Promise<EffectOutcome> {
    if (run && run.speed !== speed) {
      endRun('interrupted', time);
      nextStep = steps.filter((step) => step.time < time).length;
    }
    const { outcome } = (run ??= { speed, outcome: new Promise((settle) => (resolve = settle)) });
    state = 'playing';
    moveTo(time);
    return outcome;
  }

  function finish(): void {
    if (state === 'finished' || (state === 'idle' && !prepare())) return;
    const { speed } = (run ??= { speed: 1, outcome: new Promise((settle) => (resolve = settle)) });
    if (!emitUpTo(Infinity)) return;
    state = 'finished';
    playback!.close(speed === 1 ? 'last' : 'first');
    endRun('finished', speed === 1 ? duration : 0);
    emit(read().onComplete, { isReversed: speed === -1 });
  }

  const player: EffectPlayer = {
    play() {
      if ((state === 'paused' || run?.speed === -1) && now() < lastTime) return go(1, now());
      return prepare() ? go(1, 0) : Promise.resolve('interrupted');
    },
    reverse: () =>
      isActive() ? go(-1, now()) : prepare() ? go(-1, duration) : Promise.resolve('interrupted'),
    pause() {
      if (state !== 'playing') return;
      state = 'paused';
      moveTo(now());
    },
    seek(seconds) {
      if (!Number.isFinite(seconds)) throw invalidOption('The time to seek', seconds, 'a number of seconds');
      if (!isActive() && !prepare()) return;
      const time = Math.min(Math.max(seconds, 0), lastTime);
      nextStep = steps.filter((step) => step.time < time).length;
      moveTo(time);
    },
    stop,
    finish,
    get state() {
      return state;
    },
    get time() {
      return now();
    },
    get duration() {
      return state === 'idle' ? durationOf(read()) : duration;
    },
  };

  return {
    player,
    halt: () => playback?.halt(),
    setShown(value) {
      if (value === isShown) return;
      isShown = value;
      if (state === 'playing') moveTo(now());
    },
    replace() {
      const old = playback;
      playback = undefined;
      prepare();
      old?.close();
    },
  };
}
