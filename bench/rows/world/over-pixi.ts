import { connectPixi } from 'visor-hud/engines';
import type { Host } from './hosts.ts';
import { startPixi } from './pixi-stage.ts';

export const overPixi: Host = async (container, hud) => {
  const app = await startPixi(container.parentElement!);
  connectPixi(hud, app);
  return () => app.render();
};
