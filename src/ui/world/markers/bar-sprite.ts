import type { Sprite } from '../../../features/canvas/atlas.ts';

export interface BarLook {
  readonly fill: string;
  readonly trail: string;
  readonly track: string;
  readonly edge: string;
  /** HUD pixels. */
  readonly radius: number;
  readonly isRightToLeft: boolean;
}

export type BarPiece = 'fill' | 'trail' | 'track';

/** Each token goes through a property of the probe, for which the browser computes a plain value. */
export function prepareBarProbe({ style }: HTMLElement): void {
  style.color = 'var(--hud-bar-color, var(--hud-accent))';
  style.outlineColor = 'var(--hud-bar-trail, var(--hud-text))';
  style.backgroundColor = 'var(--hud-surface-sunken)';
  style.borderTopColor = 'var(--hud-text-outline, #14110f)';
  style.borderTopLeftRadius = 'var(--hud-control-radius)';
  style.marginLeft = 'calc(var(--hud-inline-sign) * 1px)';
}

export function readBarLook(css: CSSStyleDeclaration): BarLook {
  return {
    fill: css.color,
    trail: css.outlineColor,
    track: css.backgroundColor,
    edge: css.borderTopColor,
    radius: parseFloat(css.borderTopLeftRadius) || 0,
    isRightToLeft: parseFloat(css.marginLeft) < 0,
  };
}

/** A whole bar in the colour of one piece. A bar on screen is columns of the three, side by side. Sizes are device pixels. */
export function createBarSprite(
  look: BarLook,
  piece: BarPiece,
  { width, height, edge }: { width: number; height: number; edge: number },
  ratio: number,
): Sprite {
  const radius = Math.min(look.radius * ratio, width / 2, height / 2);

  function fillInset(context: CanvasRenderingContext2D, inset: number, color: string): void {
    const [left, top, right, bottom] = [inset, inset, width - inset, height - inset];
    const corner = Math.max(0, radius - inset);
    // Safari 15 has no `roundRect`.
    context.beginPath();
    context.moveTo(width / 2, top);
    context.arcTo(right, top, right, bottom, corner);
    context.arcTo(right, bottom, left, bottom, corner);
    context.arcTo(left, bottom, left, top, corner);
    context.arcTo(left, top, right, top, corner);
    context.fillStyle = color;
    context.fill();
  }

  return {
    width,
    height,
    left: 0,
    top: 0,
    draw(context) {
      fillInset(context, 0, look.edge);
      fillInset(context, edge, look[piece]);
    },
  };
}
