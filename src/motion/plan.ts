import { PROPERTIES, type Channel, type Property } from './channels.ts';
import type { EffectData } from './effect-data.ts';
import { clash, laneOf, toKeyframes, type Lane } from './keyframes.ts';
import { place, type Cue, type Loop, type Schedule, type Segment } from './schedule.ts';

/** What becomes one of the browser's animations. A whole sequence is one, so it needs no script to go on. */
export interface Track {
  readonly property: Property;
  /** Those of the property's channels that it changes. */
  readonly channels: readonly Channel[];
  readonly keyframes: Keyframe[];
  readonly timing: { delay: number; duration: number; iterations: number; fill: FillMode };
  readonly startsAtRest: boolean;
  readonly endsAtRest: boolean;
  /** The keyframes as the browser parsed them on first use. */
  parsed?: KeyframeEffect;
}

/** An effect made ready to play on any element. */
export interface Plan {
  /** Milliseconds. Of an endless effect, up to the end of its first round. */
  readonly duration: number;
  readonly isEndless: boolean;
  /** In order of time. */
  readonly cues: readonly Cue[];
  tracks(isMotionReduced: boolean): readonly Track[];
}

export function createPlan(effect: EffectData): Plan {
  const schedule: Schedule = { segments: [], loops: [], cues: [] };
  const duration = place(effect, 0, 'effect', schedule);
  const full = tracksOf(schedule.segments, schedule.loops, duration);
  let reduced: Track[] | undefined;

  return {
    duration,
    isEndless: schedule.loops.length > 0,
    cues: schedule.cues.sort((a, b) => a.time - b.time),
    tracks: (isMotionReduced) =>
      isMotionReduced ? (reduced ??= tracksOf(withoutMotion(schedule.segments), [], duration)) : full,
  };
}

/** Fades stay, since text that only shows part-way has to be read. All else jumps to where it ends. */
function withoutMotion(segments: readonly Segment[]): Segment[] {
  return [...segments]
    .sort((a, b) => a.end - b.end)
    .map((segment) =>
      segment.channel === 'fade' ? segment : { ...segment, start: segment.origin, end: segment.origin },
    );
}

function tracksOf(segments: readonly Segment[], loops: readonly Loop[], duration: number): Track[] {
  return (Object.keys(PROPERTIES) as Property[]).flatMap((property) => {
    const { channels, rest } = PROPERTIES[property];
    const isOwn = (segment: Segment): boolean => channels.includes(segment.channel);
    const lanes = channels.map((channel) => laneOf(channel, segments, rest));
    const tracks: Track[] = [];
    if (segments.some(isOwn)) {
      tracks.push(trackOf(property, lanes, { delay: 0, duration, iterations: 1, fill: 'both' }, duration));
    }

    const [loop, rivalLoop] = loops.filter((candidate) => candidate.segments.some(isOwn));
    if (!loop) return tracks;
    const rival = rivalLoop?.segments.find(isOwn) ?? segments.find((it) => isOwn(it) && it.end > loop.start);
    if (rival) throw clash(rival, loop.segments.find(isOwn)!);

    const loopLanes = channels.map((channel, index) => laneOf(channel, loop.segments, lanes[index]!.last));
    const fill = tracks.length > 0 ? 'forwards' : 'both';
    const timing = {
      delay: loop.start,
      duration: loop.end - loop.start,
      iterations: Infinity,
      fill,
    } as const;
    return [...tracks, trackOf(property, loopLanes, timing, loop.end)];
  });
}

function trackOf(property: Property, lanes: readonly Lane[], timing: Track['timing'], end: number): Track {
  const { channels, rest } = PROPERTIES[property];
  return {
    property,
    channels: channels.filter((_, index) => lanes[index]!.segments.length > 0 || lanes[index]!.last !== rest),
    keyframes: toKeyframes(property, lanes, timing.delay, end),
    timing,
    startsAtRest: lanes.every((lane) => lane.first === rest),
    endsAtRest: lanes.every((lane) => lane.last === rest),
  };
}
