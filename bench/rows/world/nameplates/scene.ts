import type { DrawingScene } from '../../../harness/row.ts';
import { HEIGHT, scatter, WIDTH } from '../stage.ts';

export const NAME = { size: 12, y: -12 };
export const BAR = { width: 48, height: 5, color: '#e03040', track: '#303030' };

export interface Unit {
  name: string;
  health: number;
  /** In pixels of the page. `z` only orders the units. */
  readonly position: { x: number; y: number; z: number };
}

/** How a contender hears of a change. */
export interface Listener {
  onHealth?(unit: Unit, index: number): void;
  onName?(unit: Unit, index: number): void;
}

export interface Horde {
  readonly units: Unit[];
  /** The game's own work: every unit moves and stays on screen, and a tenth of them lose or regain health. */
  update(frame: number, listener?: Listener): void;
}

export function createHorde({ count, renames = 0 }: DrawingScene): Horde {
  const units = Array.from({ length: count }, (_, index): Unit => {
    return { name: `Goblin ${index % 1000}`, health: 1, position: { x: 0, y: 0, z: scatter(index + 0.3) } };
  });
  // Dense on the left and sparse on the right, so that even a crowded picture has something to compare.
  const homes = units.map((_, index) => ({
    x: 60 + scatter(index + 0.1) ** 3 * (WIDTH - 184),
    y: 40 + scatter(index + 0.2) ** 2 * (HEIGHT - 124),
  }));

  return {
    units,
    update(frame, listener) {
      for (let index = 0; index < count; index++) {
        const { position } = units[index]!;
        position.x = homes[index]!.x + Math.abs(((frame + index) & 127) - 64) * 0.95;
        position.y = homes[index]!.y + Math.abs(((frame + index * 3) & 127) - 64) * 0.65;
      }
      for (let index = frame % 10; index < count; index += 10) {
        units[index]!.health = 1 - ((frame + index) % 200) / 200;
        listener?.onHealth?.(units[index]!, index);
      }
      for (let serial = frame * renames; serial < (frame + 1) * renames; serial++) {
        const index = serial % count;
        units[index]!.name = `Orc ${serial}`;
        listener?.onName?.(units[index]!, index);
      }
    },
  };
}
