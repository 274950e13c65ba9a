export type { VirtualControls, VirtualProps, VisibleRange } from './types.ts';
export { VirtualGrid, VirtualList, type VirtualGridProps, type VirtualListProps } from './virtual.tsx';
