import type { AtlasFrame, Picture } from '../../../features/assets/pictures.ts';
import type { AssetHandle } from '../../../features/assets/types.ts';
import type { Cell, Cells, Sprite } from '../../../features/canvas/atlas.ts';
import type { Frame } from '../../../features/canvas/hud-canvas.ts';

/** One asset, held and drawn at one size. */
export interface Icon {
  readonly key: string;
  isReleased: boolean;
  /** The number of the last frame that asked for its cell. */
  usedAt: number;
  /** Nothing while it loads, or if it failed to. `size` is in device pixels. */
  cell(frame: Frame, size: number): Cell | undefined;
  release(): void;
}

export function createIcon(key: string, handle: AssetHandle<Picture>): Icon {
  let loaded: { picture: Picture; image: HTMLImageElement; cells: Cells } | undefined;
  let cell: Cell | undefined;

  async function update(): Promise<void> {
    const { state } = handle;
    loaded = cell = undefined;
    if (state.status !== 'done') return;
    const { url, element } = state.value;
    const isOwn =
      element && (url.startsWith('data:') || new URL(url, location.href).origin === location.origin);
    // WebGL takes a picture from another origin only if it was asked for with CORS.
    const image = isOwn
      ? element
      : ((await loadImage(url, 'anonymous')) ?? element ?? (await loadImage(url, null)));
    if (image && handle.state === state) loaded = { picture: state.value, image, cells: new Map() };
  }

  handle.subscribe(() => void update());
  void update();

  const icon: Icon = {
    key,
    isReleased: false,
    usedAt: 0,
    cell({ atlas, canPaint }, size) {
      icon.usedAt = atlas.frame;
      if (!loaded || !canPaint) return undefined;
      if (!cell || cell.isEvicted)
        cell = atlas.add(loaded.cells, key, createSprite(loaded.picture, loaded.image, size));
      if (cell) cell.usedAt = atlas.frame;
      return cell;
    },
    release() {
      icon.isReleased = true;
      handle.release();
    },
  };
  return icon;
}

function loadImage(src: string, crossOrigin: string | null): Promise<HTMLImageElement | undefined> {
  return new Promise((resolve) => {
    const image = new Image();
    Object.assign(image, {
      crossOrigin,
      src,
      onload: () => resolve(image),
      onerror: () => resolve(undefined),
    });
  });
}

function createSprite(picture: Picture, image: HTMLImageElement, size: number): Sprite {
  // An SVG with no size of its own has 0 in some browsers.
  const [fullWidth, fullHeight] = [picture.width || size, picture.height || size];
  const zoom = size / Math.max(fullWidth, fullHeight);
  const [width, height] = [Math.ceil(fullWidth * zoom), Math.ceil(fullHeight * zoom)];
  return {
    width,
    height,
    left: -(width >> 1),
    top: -(height >> 1),
    draw(context) {
      context.imageSmoothingQuality = 'high';
      if (!picture.frame) return context.drawImage(image, 0, 0, width, height);
      context.scale(zoom, zoom);
      drawAtlasFrame(context, image, picture.frame);
    },
  };
}

/** Draws a frame of a sheet upright and untrimmed, at the origin and in its own pixels. */
export function drawAtlasFrame(
  context: CanvasRenderingContext2D,
  sheet: HTMLImageElement,
  { frame, rotated, spriteSourceSize }: AtlasFrame,
): void {
  const across = rotated ? frame.h : frame.w;
  const down = rotated ? frame.w : frame.h;
  context.translate(spriteSourceSize?.x ?? 0, spriteSourceSize?.y ?? 0);
  if (rotated) context.transform(0, -1, 1, 0, 0, frame.h);
  context.drawImage(sheet, frame.x, frame.y, across, down, 0, 0, across, down);
}
