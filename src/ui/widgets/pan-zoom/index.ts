export { PanZoom, type PanZoomProps } from './pan-zoom.tsx';
export type { PanZoomBounds, PanZoomControls, PanZoomView } from './types.ts';
