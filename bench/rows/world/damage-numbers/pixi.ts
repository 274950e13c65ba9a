import type { DrawingScene, DrawingWork } from '../../../harness/row.ts';
import { installFont, startPixi } from '../pixi-stage.ts';
import { dealHits, FIRST_SCALE, FONT_SIZE, LIFE_IN_FRAMES, RISE } from './scene.ts';

export default async function mount(container: HTMLElement, scene: DrawingScene): Promise<DrawingWork> {
  const app = await startPixi(container);
  const createText = installFont(FONT_SIZE);
  const pool = Array.from({ length: scene.count }, () => ({
    text: app.stage.addChild(createText('')),
    startY: 0,
    startFrame: 0,
  }));

  return {
    step(frame) {
      dealHits(scene, frame, (amount, x, y, slot) => {
        const entry = pool[slot]!;
        entry.text.text = amount;
        entry.text.x = x;
        entry.startY = y;
        entry.startFrame = frame;
      });
      for (const { text, startY, startFrame } of pool) {
        const progress = (frame - startFrame) / LIFE_IN_FRAMES;
        text.y = startY - RISE * progress;
        text.scale.set(FIRST_SCALE + (1 - FIRST_SCALE) * progress);
        text.alpha = 1 - progress;
      }
      app.render();
    },
  };
}
