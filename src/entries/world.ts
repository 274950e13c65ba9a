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
export {
  createCombatText,
  type CombatText,
  type CombatTextOptions,
  type CombatTextStyle,
  type WorldPlace,
} from '../ui/motion/combat/combat-text.ts';
export { CombatTextLayer, type CombatTextLayerProps } from '../ui/motion/react/combat-text-layer.tsx';
export {
  Minimap,
  type MinimapBounds,
  type MinimapNorth,
  type MinimapProps,
} from '../ui/world/minimap/index.ts';
