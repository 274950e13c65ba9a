/** How many world units the shorter side of the screen shows. */
export const VIEW_SIZE = 720;

const screenPixels = Math.min(screen.width, screen.height) * devicePixelRatio;

/** Canvas pixels to a world unit. Pictures are rasterised at this size, and sprites scaled by its inverse. */
export const ZOOM = screenPixels > 900 ? 1.5 : 1;
