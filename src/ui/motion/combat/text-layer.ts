import type { WorldPoint } from '../../../shared/camera.ts';
import { undoAll } from '../../../shared/listen.ts';
import type { Timers } from '../../../shared/timers.ts';
import { createNumberFormat } from '../../../features/canvas/format-number.ts';
import type { CanvasLayer, HudCanvas } from '../../../features/canvas/hud-canvas.ts';
import { scatter } from '../place.ts';
import type { Plan } from '../plan.ts';
import { createTextPainter, FloatingText } from './text-painter.ts';
import { watchPage } from './watch-page.ts';

/** The number of positions around a place that texts use in rotation. */
const SPOTS = 8;
/** Texts that are kept, on screen or off it. `max` counts only those on screen. */
const MAX_KEPT = 4000;

export interface Hit {
  readonly value: string | number | bigint;
  readonly kind: string;
  readonly plan: Plan;
  /** In the world, or else in screen pixels. */
  readonly point: WorldPoint;
  readonly isInWorld: boolean;
  readonly target: unknown;
}

/** Where a layer is mounted. */
export interface LayerPlace {
  readonly canvas: HudCanvas;
  readonly element: Element;
  readonly timers: Timers;
  readonly language: string | undefined;
}

export interface TextLayer extends CanvasLayer {
  show(hit: Hit): void;
  clear(): void;
  dispose(): void;
}

/** A number that later hits on its target are added to. */
interface Total {
  readonly text: FloatingText;
  readonly closesAt: number;
  amount: number | bigint;
}

const isSummable = (value: Hit['value']): value is number | bigint =>
  typeof value === 'bigint' || Number.isFinite(value);

export function createTextLayer(
  { canvas, element, timers, language }: LayerPlace,
  { max, spread, mergeTime }: { max: number; spread: number; mergeTime: number },
): TextLayer {
  const painter = createTextPainter(element, language);
  const format = createNumberFormat(language);
  /** Oldest first, which is also back to front. */
  const texts: FloatingText[] = [];
  /** By target. */
  const totals = new Map<unknown, Total[]>();
  const targets = new WeakMap<FloatingText, unknown>();
  let turn = 0;
  const page = watchPage(element, canvas.host);

  function add({ kind, plan }: Hit): FloatingText {
    if (texts.length === MAX_KEPT) closeTotal(texts.shift()!);
    const text = new FloatingText(kind, plan);
    ({ x: text.offsetX, y: text.offsetY } = scatter(turn++ % SPOTS, SPOTS, spread));
    texts.push(text);
    return text;
  }

  function closeTotal(text: FloatingText): void {
    const target = targets.get(text);
    const others = totals.get(target)?.filter((total) => total.text !== text);
    if (others?.length) totals.set(target, others);
    else totals.delete(target);
  }

  function addToTotal(hit: Hit, value: number | bigint, now: number): Total {
    const isOpen = ({ text, amount, closesAt }: Total): boolean =>
      now < closesAt && text.kind === hit.kind && typeof amount === typeof value;
    const total = totals.get(hit.target)?.find(isOpen);
    if (total) {
      // Both are numbers, or both are bigints.
      total.amount = (total.amount as number) + (value as number);
      return total;
    }
    const started = { text: add(hit), closesAt: now + mergeTime * 1000, amount: value };
    totals.set(hit.target, [...(totals.get(hit.target) ?? []), started]);
    targets.set(started.text, hit.target);
    return started;
  }

  /** Also removes the `surplus` oldest of those on screen. */
  function removeEnded(now: number, surplus: number): void {
    let kept = 0;
    for (let index = 0; index < texts.length; index++) {
      const text = texts[index]!;
      const isSurplus = text.isOnScreen && surplus-- > 0;
      if (!isSurplus && now < text.startedAt + text.plan.duration * 1000) texts[kept++] = text;
      else if (totals.size > 0) closeTotal(text);
    }
    texts.length = kept;
  }

  function moveTo(text: FloatingText, { point: { x, y, z = 0 }, isInWorld }: Hit): void {
    const { point } = text;
    text.isInWorld = isInWorld;
    const screen = isInWorld ? undefined : page.origin();
    point.x = screen ? (x - screen.box.x) / screen.scale : x;
    point.y = screen ? (y - screen.box.y) / screen.scale : y;
    point.z = z;
  }

  return {
    element,
    // Over the markers.
    rank: 1,
    show(hit) {
      if (texts.length === 0) {
        turn = 0;
        page.forget();
      }
      const { value, target } = hit;
      const now = timers.now();
      const total = target == null || !isSummable(value) ? undefined : addToTotal(hit, value, now);
      const text = total?.text ?? add(hit);
      text.text = typeof value === 'string' ? value : format(total?.amount ?? value);
      text.startedAt = now;
      text.isStill = page.isMotionReduced();
      moveTo(text, hit);
      canvas.wake();
    },
    draw(frame) {
      removeEnded(frame.now, 0);
      const surplus = painter.place(frame, texts) - max;
      if (surplus > 0) removeEnded(frame.now, surplus);
      painter.draw(frame, texts);
      return texts.length > 0;
    },
    describe: (frame) => texts.flatMap((text) => painter.describe(frame, text)),
    clear() {
      texts.length = 0;
      totals.clear();
    },
    dispose: undoAll(painter.dispose, page.dispose),
  };
}
