import {
  forwardRef,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  type HTMLAttributes,
} from 'react';
import { toEpoch, type Instant } from '../../../shared/instant.ts';
import { useRuntime } from '../../../shared/react/runtime-context.ts';
import { useIsShown } from '../../../shared/react/shown-context.ts';
import { useGuard } from '../../../shared/react/use-guard.ts';
import { useLatest } from '../../../shared/react/use-latest.ts';
import { createTextWriter } from '../../../shared/text-writer.ts';
import { isNeverAhead, type Clock } from '../clock.ts';
import { nextTick, timeLeft } from '../countdown.ts';
import type { DurationFormat, DurationStyle } from '../duration.ts';
import { useDurationFormat } from './format-hooks.ts';
import { useGameTime } from './time-context.ts';

export interface CountdownProps extends Omit<HTMLAttributes<HTMLSpanElement>, 'children'> {
  /** The instant to count down to. A new `Date` of the same time changes nothing. */
  until: Instant;
  /** A style, or a function of the milliseconds left. @default 'auto' */
  format?: DurationStyle | DurationFormat;
  /** A BCP 47 tag. @default the player's language */
  locale?: string;
  /** Called once for each `until` when its time has come, also if that was before mounting or while hidden. */
  onEnd?: () => void;
}

/** The time left until an instant on the server's clock. It ticks without rendering. */
export const Countdown = /* @__PURE__ */ forwardRef<HTMLSpanElement, CountdownProps>(function Countdown(
  { until: instant, format, locale, onEnd, ...attributes },
  ref,
) {
  const { clock } = useGameTime('<Countdown>');
  const { report } = useRuntime('<Countdown>');
  const until = toEpoch(instant);
  const isShown = useIsShown();
  const element = useRef<HTMLSpanElement>(null);
  const builtIn = useDurationFormat({ style: typeof format === 'function' ? undefined : format, locale });
  const custom = typeof format === 'function' ? format : undefined;
  const guard = useGuard(report, '');
  const writeText = useRef<(text: string) => void>(undefined);

  useImperativeHandle(ref, () => element.current!, []);
  useOnEnd(clock, until, onEnd);
  useLayoutEffect(() => {
    if (!isShown) return undefined;
    const write = writeText.current ?? createTextWriter(element.current!);
    writeText.current = write;
    const formatLeft: DurationFormat = custom ? (left) => guard(() => custom(left)) : builtIn;
    return showCountdown(element.current!, clock, until, formatLeft, write);
  }, [clock, until, custom, builtIn, guard, isShown]);

  return <span role="timer" {...attributes} ref={element} data-hud-countdown="" />;
});

function showCountdown(
  element: HTMLElement,
  clock: Clock,
  until: number,
  format: DurationFormat,
  write: (text: string) => void,
): () => void {
  let shownState = element.dataset.state;

  return clock.watch((now) => {
    const isTrusted = isNeverAhead(clock);
    const remaining = timeLeft(until, now, isTrusted);
    const state = !isTrusted ? 'unsynced' : remaining > 0 ? 'running' : 'over';
    write(format(remaining));
    if (state !== shownState) element.dataset.state = shownState = state;
    return nextTick(until, now);
  });
}

function useOnEnd(clock: Clock, until: number, onEnd: (() => void) | undefined): void {
  const latest = useLatest(onEnd);
  const endedAt = useRef<number | undefined>(undefined);
  const isWanted = onEnd !== undefined;

  useEffect(() => {
    if (!isWanted || endedAt.current === until) return undefined;
    return clock.at(until, () => {
      endedAt.current = until;
      latest.current?.();
    });
  }, [clock, until, isWanted, latest]);
}
