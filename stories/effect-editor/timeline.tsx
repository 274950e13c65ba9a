import type { ReactElement } from 'react';
import type { EffectData } from 'visor-hud/motion';
import { planOf } from '../../src/ui/motion/define-effect.ts';
import { isRecord } from '../../src/ui/motion/effect-data.ts';

/** When a step runs, in seconds. One that repeats forever ends after its first round. */
interface Span {
  title: string;
  start: number;
  end: number;
  isEndless: boolean;
}

export function stepTitle(step: unknown, index: number): string {
  const name = isRecord(step) && typeof step.name === 'string' ? `: ${step.name}` : '';
  return `Step ${index + 1}${name}`;
}

export function spansOf(steps: readonly EffectData[]): Span[] {
  // A step is planned with those before it, because a repeat can start from their values.
  const plans = steps.map((_, index) => planOf(steps.slice(0, index + 1)));
  return plans.map(({ duration: end, isEndless }, index) => {
    const step = steps[index]!;
    const delay = 'delay' in step ? (step.delay ?? 0) : 0;
    return {
      title: stepTitle(step, index),
      start: (plans[index - 1]?.duration ?? 0) + delay,
      end,
      isEndless,
    };
  });
}

interface TimelineProps {
  spans: readonly Span[];
  /** Seconds. */
  time: number;
  onSeek: (seconds: number) => void;
}

export function Timeline({ spans, time, onSeek }: TimelineProps): ReactElement {
  const duration = spans.at(-1)?.end || 1;
  const percent = (seconds: number): string => `${(seconds / duration) * 100}%`;
  return (
    <ol aria-label="Timeline" className="timeline">
      {spans.map(({ title, start, end, isEndless }, index) => (
        <li key={index}>
          <button onClick={() => onSeek(start)}>
            <span>{title}</span>{' '}
            <span className="time">
              {start.toFixed(2)} to {end.toFixed(2)} s{isEndless && ', forever'}
            </span>
            <span className="track">
              <span className="bar" style={{ left: percent(start), width: percent(end - start) }} />
              <span className="playhead" style={{ left: percent(time) }} />
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}
