export * from './core.ts';
export { useIsShown } from '../core/react/shown-context.ts';
export { useFrame } from '../core/react/use-frame.ts';
export * from '../red-dots/react/index.ts';
export * from '../time/react/index.ts';
export * from '../windows/react/index.ts';
export { useHud } from '../hud/hud-context.ts';
export { UIStack, type UIStackProps } from '../hud/ui-stack.tsx';
