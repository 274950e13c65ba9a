import { createRoot } from 'react-dom/client';
import { createHud, UIStack } from 'visor-hud';
import { CombatTextLayer, createCombatText, type EffectData } from 'visor-hud/motion';
import 'visor-hud/styles.css';
import type { DrawingScene, DrawingWork } from '../../../harness/row.ts';
import { overPixi } from '../over-pixi.ts';
import { dealHits, FIRST_SCALE, RISE } from './scene.ts';
import './texts.css';

const timing = { duration: 1, ease: 'linear' } as const;
const effect: EffectData = {
  together: [
    { move: { y: [0, -RISE] }, ...timing },
    { scale: [FIRST_SCALE, 1], ...timing },
    { fade: [1, 0], ...timing },
  ],
};

export default async function mount(container: HTMLElement, scene: DrawingScene): Promise<DrawingWork> {
  const hud = createHud();
  const draw = await overPixi(container, hud);
  const texts = createCombatText({ max: scene.count || 1, spread: 0, effect });
  createRoot(container).render(
    <UIStack hud={hud}>
      <CombatTextLayer combatText={texts} />
    </UIStack>,
  );
  const show = (amount: number, x: number, y: number): void => texts.show(amount, { world: { x, y } });
  return {
    step(frame) {
      dealHits(scene, frame, show);
      draw();
    },
  };
}
