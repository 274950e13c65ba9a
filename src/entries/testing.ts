'use client';

export { createManualTime, type ManualTime } from '../integrations/testing/manual-time.ts';
export { createMemoryStorage } from '../integrations/testing/memory-storage.ts';
export {
  renderHud,
  type RenderHudOptions,
  type RenderHudResult,
} from '../integrations/testing/render-hud.tsx';
export { withHud, type HudParameters } from '../integrations/testing/with-hud.tsx';
export { plugGamepad, type TestGamepad } from '../integrations/testing/test-gamepad.ts';
export { readDrawn } from '../integrations/testing/read-drawn.ts';
export type { Drawn } from '../features/canvas/drawn.ts';
