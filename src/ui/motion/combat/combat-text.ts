import { MotionGlobalConfig } from 'framer-motion';
import type { WorldPoint } from '../../../shared/camera.ts';
import { undoAll } from '../../../shared/listen.ts';
import { onHudReset } from '../../../shared/reset-event.ts';
import { checkAmount, checkCount, invalidOption } from '../check-option.ts';
import { finitePlanOf } from '../define-effect.ts';
import type { EffectData } from '../effect-data.ts';
import { locate, type Place } from '../place.ts';
import { createTextLayer, type LayerPlace, type TextLayer } from './text-layer.ts';

const MAX_TEXTS = 2000;

/** A point in the game's world. It is copied, and the text then follows the camera. */
export interface WorldPlace {
  readonly world: WorldPoint;
}

export interface CombatTextOptions {
  /** Texts on screen at once, up to 2,000. Past it, a new one replaces the oldest. @default 100 */
  max?: number;
  /** HUD pixels over which texts that show together are scattered. @default 24 */
  spread?: number;
  /** Seconds from a hit on a `target` in which further hits are added to its number. @default 0.3 */
  mergeTime?: number;
  /** For a kind with no effect of its own. @default rises and fades in 0.9 seconds */
  effect?: EffectData;
  /** Effects by kind. `'crit'` has one already. */
  effects?: Readonly<Record<string, EffectData>>;
}

export interface CombatTextStyle {
  /** Picks the effect and sets `data-kind`. `'crit'` and `'heal'` come styled. @default 'damage' */
  kind?: string;
  /** Who was hit: an object, or an id if objects are reused. Numbers of one kind that hit it in quick succession show as their sum. */
  target?: unknown;
}

export interface CombatText {
  /** Floats a text up from a place. A number is rounded, in the player's language. It is dropped while no `<CombatTextLayer>` is shown. */
  show(
    text: string | number | bigint,
    at: Place | WorldPlace | null | undefined,
    style?: CombatTextStyle,
  ): void;
  /** Takes all texts off the screen. */
  clear(): void;
  /** What `<CombatTextLayer>` calls. Returns the function that undoes it. */
  attach(place: LayerPlace): () => void;
}

function rise(scale: number[], height: number): EffectData {
  return {
    together: [
      { scale, duration: 0.25 },
      { move: { y: [0, -height] }, duration: 0.9 },
      { fade: [1, 0], delay: 0.55, duration: 0.35, ease: 'easeIn' },
    ],
  };
}

/** Floating numbers that game code shows with no React render. */
export function createCombatText(options: CombatTextOptions = {}): CombatText {
  const { max = 100, spread = 24, mergeTime = 0.3, effect = rise([0.6, 1.15, 1], 56) } = options;
  checkCount("createCombatText's max", max, MAX_TEXTS);
  checkAmount("createCombatText's spread", spread, 'pixels');
  checkAmount("createCombatText's mergeTime", mergeTime, 'seconds');
  const usualPlan = finitePlanOf(effect, "The combat text's effect");
  const effects = Object.entries({ crit: rise([2.2, 0.9, 1], 72), ...options.effects });
  const plans = new Map(effects.map(([kind, data]) => [kind, finitePlanOf(data, `The effect for ${kind}`)]));
  const layers: TextLayer[] = [];

  return {
    show(value, at, { kind = 'damage', target } = {}) {
      const isInWorld = isWorldPlace(at);
      const point = isInWorld ? checkWorldPoint(at.world) : locate(at, "The combat text's place");
      if (!point || MotionGlobalConfig.skipAnimations) return;
      layers.at(-1)?.show({ value, kind, plan: plans.get(kind) ?? usualPlan, point, isInWorld, target });
    },
    clear: () => layers.forEach((layer) => layer.clear()),
    attach(place) {
      const layer = createTextLayer(place, { max, spread, mergeTime });
      layers.push(layer);
      return undoAll(place.canvas.add(layer), onHudReset(place.element, layer.clear), layer.dispose, () =>
        layers.splice(layers.indexOf(layer), 1),
      );
    },
  };
}

/** An engine's object may have both its own `x` and a `world`, and is then a point on the screen. */
function isWorldPlace(place: Place | WorldPlace | null | undefined): place is WorldPlace {
  return typeof place === 'object' && place !== null && 'world' in place && !('x' in place);
}

function checkWorldPoint(point: WorldPoint | undefined): WorldPoint {
  if (point && Number.isFinite(point.x + point.y + (point.z ?? 0))) return point;
  const given = point && `{ x: ${point.x}, y: ${point.y}, z: ${point.z} }`;
  throw invalidOption("The combat text's place.world", given, "a point { x, y, z? } in the game's world");
}
