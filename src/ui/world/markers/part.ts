import type { DrawnContent } from '../../../features/canvas/drawn.ts';
import type { Frame } from '../../../features/canvas/hud-canvas.ts';

/** What one part remembers of one item. The box is in device pixels from the marker's point, before scaling. */
export class PartState {
  /** The number of the last frame that drew it. */
  drawnAt = -1;
  left = 0;
  top = 0;
  width = 0;
  height = 0;
}

export interface Marker<Item> {
  readonly item: Item;
  /** What `getKey` last gave. */
  key: unknown;
  /** One for each part. */
  states: PartState[];
  /** Which list of parts the states were made for. */
  partsVersion: number;
  /** The number of the last frame whose list had the item. */
  listedAt: number;
  /** In HUD pixels. */
  x: number;
  y: number;
  scale: number;
  opacity: number;
  depth: number;
  distance: number;
  isClamped: boolean;
  angle: number;
}

/** Draws one part for every item. */
export interface PartPainter<Item, Options, State extends PartState = PartState> {
  createState(): State;
  /** Takes the latest options, and converts their lengths to device pixels. */
  startFrame(frame: Frame, options: Options): void;
  /** The transform of the frame's quads is the marker's. Returns whether the item has this part. */
  draw(frame: Frame, marker: Marker<Item>, state: State): boolean;
  describe(marker: Marker<Item>, state: State): DrawnContent;
  dispose(): void;
}

/** HUD pixels as whole device pixels. `| 0` makes a small integer, which is passed with no allocation. */
export const toDevice = (length: number, { ratio }: Frame): number => Math.round(length * ratio) | 0;
