import { createProjection, WHOLE_CANVAS } from '../../../shared/camera.ts';
import type { Drawn } from '../../../features/canvas/drawn.ts';
import type { Frame } from '../../../features/canvas/hud-canvas.ts';
import { Label, type TextStyle } from '../../../features/canvas/label.ts';
import { createStyles } from '../../../features/canvas/styles.ts';
import { readTextLook } from '../../../features/canvas/text-sprite.ts';
import { ScreenBounds } from '../../../features/layout/screen-bounds.ts';
import type { Plan } from '../plan.ts';
import { createTimeline, type Pose } from './timeline.ts';

/** HUD pixels beyond the screen's edge from which a text may still rise into view. */
const MARGIN = 200;

/** One text on screen. */
export class FloatingText {
  text = '';
  /** In the world, or else in HUD pixels. */
  readonly point = { x: NaN, y: NaN, z: NaN };
  isInWorld = false;
  /** HUD pixels from the point. */
  offsetX = NaN;
  offsetY = NaN;
  /** Monotonic milliseconds. */
  startedAt = NaN;
  /** With reduced motion it only fades and changes colour. */
  isStill = false;

  // The rest is the painter's.
  isOnScreen = false;
  readonly label = new Label();
  kindStyle: TextStyle | undefined = undefined;
  timeline: Pose[] = [];
  /** Of the last frame, if that drew it. */
  pose: Pose | undefined = undefined;
  x = NaN;
  y = NaN;
  opacity = NaN;
  css = '';

  readonly kind: string;
  readonly plan: Plan;

  constructor(kind: string, plan: Plan) {
    this.kind = kind;
    this.plan = plan;
  }
}

export interface TextPainter {
  /** Finds where each text is. Returns how many are on screen. */
  place(frame: Frame, texts: readonly FloatingText[]): number;
  draw(frame: Frame, texts: readonly FloatingText[]): void;
  describe(frame: Frame, text: FloatingText): Drawn[];
  dispose(): void;
}

export function createTextPainter(parent: Element, language: string | undefined): TextPainter {
  const styles = createStyles(parent, {
    prepare(probe, key) {
      const [kind, css] = JSON.parse(key) as [string, string];
      Object.assign(probe.dataset, { hudCombatText: '', kind });
      probe.style.cssText += css;
    },
    read: (css) => readTextLook(css, language),
  });
  const styleOf = (kind: string, css: string): TextStyle => styles.get(JSON.stringify([kind, css]));
  const timelines = new WeakMap<TextStyle, Pose[]>();
  const projection = createProjection();
  const bounds = new ScreenBounds();

  function restyle(text: FloatingText): void {
    const style = (text.kindStyle = styleOf(text.kind, ''));
    text.timeline = timelines.get(style) ?? createTimeline(text.plan, style.values);
    timelines.set(style, text.timeline);
  }

  function drawText(frame: Frame, text: FloatingText): void {
    if (!text.kindStyle || text.kindStyle.isStale) restyle(text);
    const { timeline, label } = text;
    const last = timeline.length - 1;
    const progress = (frame.now - text.startedAt) / (text.plan.duration * 1000);
    const current = timeline[Math.floor(progress * last + 0.5)]!;
    const pose = text.isStill ? timeline[last]! : current;

    const { css } = current;
    const isStyled = css === text.css && label.style?.isStale === false;
    const style = css === '' ? text.kindStyle! : isStyled ? label.style! : styleOf(text.kind, css);
    label.update(frame, text.text, style, pose.zoom);

    const { quads, ratio } = frame;
    text.css = css;
    text.pose = pose;
    text.x += text.offsetX + pose.x + (pose.shareX * label.width) / pose.zoom / ratio;
    text.y += text.offsetY + pose.y + (pose.shareY * label.height) / pose.zoom / ratio;
    quads.x = Math.floor(text.x * ratio + 0.5);
    quads.y = Math.floor(text.y * ratio + 0.5);
    quads.a = pose.a;
    quads.b = pose.b;
    quads.c = pose.c;
    quads.d = pose.d;
    quads.opacity = text.opacity = current.opacity;
    label.draw(frame, 0 - (label.width >> 1), 0);
  }

  return {
    place(frame, texts) {
      let count = 0;
      const view = texts.some(isInWorld) ? frame.view() : undefined;
      bounds.set(view?.area ?? WHOLE_CANVAS, frame.stage, 'hide', MARGIN);
      for (let index = 0; index < texts.length; index++) {
        const text = texts[index]!;
        text.pose = undefined;
        text.isOnScreen = false;
        if (text.isInWorld) {
          view?.project(text.point, projection);
          if (!view || bounds.place(projection) === 'hidden') continue;
          text.x = bounds.x;
          text.y = bounds.y;
        } else {
          text.x = text.point.x;
          text.y = text.point.y;
        }
        text.isOnScreen = true;
        count++;
      }
      return count;
    },
    draw(frame, texts) {
      for (let index = 0; index < texts.length; index++)
        if (texts[index]!.isOnScreen) drawText(frame, texts[index]!);
    },
    describe({ ratio }, { pose, label, kind, x, y, opacity }) {
      if (!pose) return [];
      const width = (label.width * Math.hypot(pose.a, pose.b)) / ratio;
      const height = (label.height * Math.hypot(pose.c, pose.d)) / ratio;
      const { color } = label.style!.values;
      return [{ type: 'combat-text', text: label.text, kind, color, x, y, width, height, opacity }];
    },
    dispose: styles.dispose,
  };
}

const isInWorld = (text: FloatingText): boolean => text.isInWorld;
