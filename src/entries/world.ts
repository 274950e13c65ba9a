'use client';

export type { Margin } from '../features/layout/screen-bounds.ts';
export type {
  BarPart,
  DistanceRange,
  IconPart,
  MarkerArrow,
  MarkerColor,
  MarkerPart,
  TextPart,
} from '../ui/world/markers/options.ts';
export {
  WorldMarkers,
  type WorldMarkersHandle,
  type WorldMarkersProps,
} from '../ui/world/react/world-markers.tsx';
