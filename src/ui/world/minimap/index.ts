export { Minimap, type MinimapProps } from './minimap.tsx';
export type { MinimapBounds, MinimapNorth } from './options.ts';
