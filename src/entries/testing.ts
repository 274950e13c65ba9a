export { createManualTime, type ManualTime } from '../testing/manual-time.ts';
export { createMemoryStorage } from '../testing/memory-storage.ts';
export { renderHud, type RenderHudOptions, type RenderHudResult } from '../testing/render-hud.tsx';
export { withHud, type HudParameters } from '../testing/with-hud.tsx';
export { plugGamepad, type TestGamepad } from '../testing/test-gamepad.ts';
