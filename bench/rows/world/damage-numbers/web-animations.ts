import type { DrawingScene, DrawingWork } from '../../../harness/row.ts';
import { dealHits, FIRST_SCALE, LIFE_IN_FRAMES, RISE } from './scene.ts';
import './texts.css';

/** The browser's clock cannot be slowed to the frames of a software GPU, so no animation may end before its turn. */
const DURATION = 600_000;

export default function mount(container: HTMLElement, scene: DrawingScene): DrawingWork {
  const pool = Array.from({ length: scene.count }, () =>
    container.appendChild(
      Object.assign(document.createElement('div'), { className: 'text', textContent: '0' }),
    ),
  );
  const playing: { animation: Animation; startFrame: number }[] = [];

  return {
    step(frame) {
      dealHits(scene, frame, (amount, x, y, slot) => {
        playing[slot]?.animation.cancel();
        pool[slot]!.firstChild!.nodeValue = String(amount);
        const transform = [
          `translate(${x}px,${y}px) scale(${FIRST_SCALE})`,
          `translate(${x}px,${y - RISE}px) scale(1)`,
        ];
        const animation = pool[slot]!.animate({ transform, opacity: [1, 0] }, DURATION);
        playing[slot] = { animation, startFrame: frame };
      });
    },
    start: () => playing.forEach(({ animation }) => animation.play()),
    stop(frame) {
      playing.forEach(({ animation, startFrame }) => {
        animation.pause();
        animation.currentTime = ((frame - startFrame) / LIFE_IN_FRAMES) * DURATION;
      });
    },
  };
}
