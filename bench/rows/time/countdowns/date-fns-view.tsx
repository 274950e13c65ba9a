import { intervalToDuration } from 'date-fns';
import { useEffect, useState, type ReactElement } from 'react';
import { everySecond, timers, twoDigits } from './scene.ts';

export function useNow(): number {
  const [now, setNow] = useState(timers.deviceTime);
  useEffect(() => everySecond(() => setNow(timers.deviceTime())), []);
  return now;
}

export function renderTimeLeft(now: number, until: number): ReactElement {
  const { hours, minutes, seconds } = intervalToDuration({ start: now, end: until });
  return <span role="timer">{`${twoDigits(hours)}:${twoDigits(minutes)}:${twoDigits(seconds)}`}</span>;
}
