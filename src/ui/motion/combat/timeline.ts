// Samples an effect once for a kind of text, so that a frame only looks its values up.

import { easingDefinitionToFunction, interpolate } from 'framer-motion';
import type { TextLook } from '../../../features/canvas/text-sprite.ts';
import type { Plan } from '../plan.ts';
import { termsOf, type Value } from '../properties.ts';
import type { Track } from '../sequence.ts';

/** An effect at one moment. */
export interface Pose {
  /** HUD pixels, and shares of the text's own size. */
  readonly x: number;
  readonly y: number;
  readonly shareX: number;
  readonly shareY: number;
  /** How many times larger the text is drawn into the atlas, so that it stays sharp. The matrix allows for it. */
  readonly zoom: number;
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly opacity: number;
  /** CSS declarations, or `''`. */
  readonly css: string;
}

const POSES_PER_SECOND = 240;
const MAX_POSES = 2400;
/** Each different style is drawn into the atlas, so colours change in this many steps. */
const STYLE_STEPS = 16;
/** The styles that change how letters look. The others are for boxes. */
const TEXT_STYLES = /^(color$|filter$|--)/;
const RADIANS = { deg: Math.PI / 180, rad: 1, turn: 2 * Math.PI };

type Units = Readonly<Record<string, number>>;
type Matrix = readonly [a: number, b: number, c: number, d: number];

/** Evenly spaced poses, from the effect's start to its end. */
export function createTimeline({ clips: [{ tracks }], duration }: Plan, look: TextLook): Pose[] {
  const pixels = pixelsPerUnit(look);

  /** A transform or the opacity over time, with each unit weighed as in `units`. */
  function numberOf(key: string, units: Units, plainUnit = ''): (time: number) => number {
    const track = tracks.find((it) => it.key === key);
    const toNumber = (value: Value): number =>
      Object.entries(termsOf(value, plainUnit)).reduce(
        (sum, [unit, amount]) => sum + amount * (units[unit] ?? 0),
        0,
      );
    const rest = plainUnit === '' ? 1 : 0;
    return track ? follow(track, rest, toNumber) : () => rest;
  }

  const [x, y] = ['x', 'y'].map((key) => numberOf(key, pixels, 'px'));
  const [shareX, shareY] = ['x', 'y'].map((key) => numberOf(key, { '%': 0.01 }, 'px'));
  const factors = ['opacity', 'scale', 'scaleX', 'scaleY'].map((key) => numberOf(key, { '': 1 }));
  const angles = ['rotate', 'rotateX', 'rotateY', 'rotateZ', 'skewX', 'skewY'].map((key) =>
    numberOf(key, RADIANS, 'deg'),
  );
  const styles = tracks
    .filter(({ key }) => TEXT_STYLES.test(key))
    .map(
      (track) => [track.key, follow(track, track.key === 'color' ? look.color : track.last, String)] as const,
    );
  const steps = Array.from({ length: STYLE_STEPS + 1 }, (_, step) =>
    styles.map(([key, valueAt]) => `${key}:${valueAt((step / STYLE_STEPS) * duration)};`).join(''),
  );

  const last = Math.max(1, Math.min(Math.ceil(duration * POSES_PER_SECOND), MAX_POSES));
  return Array.from({ length: last + 1 }, (_, index) => {
    const time = (index / last) * duration;
    const [opacity, ...scales] = factors.map((valueAt) => valueAt(time));
    const [a, b, c, d] = matrixOf(
      scales,
      angles.map((valueAt) => valueAt(time)),
    );
    const largest = Math.max(Math.hypot(a, b), Math.hypot(c, d));
    const zoom = largest > 2.6 ? 4 : largest > 1.3 ? 2 : 1;
    return {
      x: x!(time),
      y: y!(time),
      shareX: shareX!(time),
      shareY: shareY!(time),
      zoom,
      a: a / zoom,
      b: b / zoom,
      c: c / zoom,
      d: d / zoom,
      opacity: Math.max(0, Math.min(opacity!, 1)),
      css: steps[Math.round((index / last) * STYLE_STEPS)]!,
    };
  });
}

function pixelsPerUnit({ size }: TextLook): Units {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize) || 16;
  const [vw, vh] = [innerWidth / 100, innerHeight / 100];
  return { px: 1, em: size, rem, vw, vh, vmin: Math.min(vw, vh), vmax: Math.max(vw, vh) };
}

/** A track's value over time. Between its segments it holds, and an open start is `rest`. */
function follow<Output>(
  { segments }: Track,
  rest: Value,
  convert: (value: Value) => Output,
): (time: number) => Output {
  let before = rest;
  const parts = segments.map(({ keyframes, times, ease, at, duration }) => {
    const values = keyframes.map((value) => convert((before = value ?? before)));
    const valueAt = interpolate([...times], values, { ease: ease.map(easingDefinitionToFunction) });
    return { at, duration, valueAt };
  });
  return (time) => {
    const next = parts.findIndex(({ at }) => at > time);
    const { at, duration, valueAt } = parts.at(next < 0 ? -1 : Math.max(0, next - 1))!;
    return valueAt(duration === 0 ? Number(time >= at) : (time - at) / duration);
  };
}

/** In Framer Motion's order. With no perspective, a turn in depth only flattens. */
function matrixOf(scales: readonly number[], angles: readonly number[]): Matrix {
  const [scale = 1, scaleX = 1, scaleY = 1] = scales;
  const [rotate = 0, aboutX = 0, aboutY = 0, aboutZ = 0, skewX = 0, skewY = 0] = angles;
  const { sin, cos, tan } = Math;
  const turn = (angle: number): Matrix => [cos(angle), sin(angle), -sin(angle), cos(angle)];
  const matrices: Matrix[] = [
    [scale * scaleX, 0, 0, scale * scaleY],
    turn(rotate),
    [cos(aboutY), sin(aboutX) * sin(aboutY), 0, cos(aboutX)],
    turn(aboutZ),
    [1, 0, tan(skewX), 1],
    [1, tan(skewY), 0, 1],
  ];
  return matrices.reduce(([a, b, c, d], [e, f, g, h]) => [
    a * e + c * f,
    b * e + d * f,
    a * g + c * h,
    b * g + d * h,
  ]);
}
