export interface StepEvent {
  /** Counts the effect's steps from 0, in the order that they are written. */
  readonly index: number;
  readonly name: string | undefined;
}

/** `'interrupted'`: stopped, replayed, reversed, replaced by another effect, or unmounted. */
export type EffectOutcome = 'finished' | 'interrupted';

export type EffectState = 'idle' | 'playing' | 'paused' | 'finished';

export interface EffectEvent {
  readonly isReversed: boolean;
}

export interface EffectOptions {
  /** Seconds before it begins. The element shows the first frame meanwhile. @default 0 */
  delay?: number;
  /** Plays on the element's children instead, each this many seconds after the one before. */
  stagger?: number;
  /** Called when it starts to play. */
  onStart?: (event: EffectEvent) => void;
  /** Called once for each step, when playing forwards first reaches it. */
  onStep?: (step: StepEvent) => void;
  /** Not called after an interruption. */
  onComplete?: (event: EffectEvent) => void;
}

export interface EffectPlayer {
  /** Plays from the start. If it is paused or going backwards, goes forwards from there. Never rejects. */
  play(): Promise<EffectOutcome>;
  /** Plays backwards from where it is, or from the end if it is neither playing nor paused. Never rejects. */
  reverse(): Promise<EffectOutcome>;
  pause(): void;
  /** Goes to a time in seconds, with no step events for what it skips. Unless it is playing, it waits there. */
  seek(time: number): void;
  /** Interrupts it and leaves the element as it was before. */
  stop(): void;
  /** Jumps to the end, with the events that were still to come. */
  finish(): void;
  readonly state: EffectState;
  /** Seconds from the start. */
  readonly time: number;
  /** Seconds, with `delay` and `stagger`. Of an endless effect, up to the end of its first round. */
  readonly duration: number;
}
