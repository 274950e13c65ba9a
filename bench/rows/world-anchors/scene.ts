import type { BrowserWork } from '../../harness/row.ts';
import './scene.css';

export interface Unit {
  name: string;
  x: number;
  y: number;
}

export const units: Unit[] = Array.from({ length: 200 }, (_, index) => ({
  name: `Goblin ${index}`,
  x: 0,
  y: 0,
}));

/** The game's own work: every unit moves, by fractions of a pixel as they do, and stays on screen. */
export function moveUnits(frame: number): void {
  units.forEach((unit, index) => {
    unit.x = 50 + ((index * 37 + frame * 1.25) % 600);
    unit.y = 50 + ((index * 53 + frame * 0.75) % 400);
  });
}

export const transformOf = ({ x, y }: Unit): string => `translate(${x}px,${y}px)`;

/** `draw` is how a contender hears that the units have moved. */
export function follow(container: HTMLElement, draw: () => void): BrowserWork {
  return {
    step(frame) {
      moveUnits(frame);
      draw();
    },
    result: () =>
      Array.from(container.querySelectorAll('.label'), (label) => {
        const { x, y } = label.getBoundingClientRect();
        return [label.textContent, x.toFixed(1), y.toFixed(1)];
      }),
  };
}
