export { Inspector } from '../devtools/inspector.ts';
export type { InspectorProps } from '../devtools/inspector-panel.tsx';
