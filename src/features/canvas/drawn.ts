/** A box in HUD pixels. `x` and `y` are its centre. */
export interface DrawnBox {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly opacity: number;
}

/** What a part of a marker shows. A colour is as the browser computes it, and an angle is in radians. */
export type DrawnContent =
  | { readonly type: 'text'; readonly text: string; readonly color: string }
  | { readonly type: 'bar'; readonly value: number; readonly trail: number; readonly color: string }
  | { readonly type: 'icon'; readonly icon: string }
  | { readonly type: 'arrow'; readonly angle: number };

/** What a minimap shows. Places are from its top left corner, and the angle is in radians clockwise from up. */
type DrawnOnMap =
  | {
      readonly type: 'blip';
      readonly item: unknown;
      /** Empty for an icon. */
      readonly color: string;
      readonly icon: string | undefined;
      readonly isClamped: boolean;
    }
  | { readonly type: 'map-arrow'; readonly angle: number }
  | { readonly type: 'map-view'; readonly corners: readonly { readonly x: number; readonly y: number }[] };

/** One thing on the HUD's canvas or on a minimap. */
export type Drawn = DrawnBox &
  (
    | (DrawnContent & { readonly item: unknown })
    | { readonly type: 'combat-text'; readonly text: string; readonly kind: string; readonly color: string }
    | DrawnOnMap
  );

/** The element around a canvas. The method is on the element so that a test outside the page's bundle reaches it. */
export interface CanvasHost extends HTMLElement {
  readDrawn(): Drawn[];
}
