// What changes seldom enough for React to render it.
import { create } from 'zustand';

/** `shots` leave `spread` radians apart, each `interval` seconds, and fly for `life` seconds. */
export const WEAPONS = {
  fan: {
    name: 'Embers',
    color: '#ffb347',
    damage: 19,
    shots: 5,
    spread: 0.2,
    interval: 0.45,
    speed: 18,
    life: 0.6,
  },
  lance: {
    name: 'Lance',
    color: '#8fe9ff',
    damage: 46,
    shots: 1,
    spread: 0.1,
    interval: 0.25,
    speed: 34,
    life: 0.5,
  },
  ring: {
    name: 'Halo',
    color: '#e0a8ff',
    damage: 24,
    shots: 14,
    spread: 0.45,
    interval: 0.8,
    speed: 11,
    life: 0.7,
  },
};
export type Weapon = keyof typeof WEAPONS;

export type Stat = 'power' | 'haste' | 'shots' | 'speed' | 'health' | 'nova';

export interface Upgrade {
  readonly id: string;
  readonly name: string;
  readonly stat: Stat;
  readonly needs?: string;
  /** Its place in the tree. */
  readonly column: number;
  readonly row: number;
}

export const EFFECTS: Record<Stat, string> = {
  power: '+30% damage',
  haste: '+25% fire rate',
  shots: '+2 shots',
  speed: '+15% speed',
  health: '+50 health',
  nova: '+30% nova reach',
};

export const UPGRADES: readonly Upgrade[] = [
  { id: 'kindle', name: 'Kindle', stat: 'power', column: 0, row: 1 },
  { id: 'flurry', name: 'Flurry', stat: 'haste', needs: 'kindle', column: 1, row: 0 },
  { id: 'flare', name: 'Flare', stat: 'nova', needs: 'kindle', column: 1, row: 1 },
  { id: 'vigour', name: 'Vigour', stat: 'health', needs: 'kindle', column: 1, row: 2 },
  { id: 'volley', name: 'Volley', stat: 'shots', needs: 'flurry', column: 2, row: 0 },
  { id: 'blaze', name: 'Blaze', stat: 'power', needs: 'flare', column: 2, row: 1 },
  { id: 'stride', name: 'Stride', stat: 'speed', needs: 'vigour', column: 2, row: 2 },
  { id: 'tempest', name: 'Tempest', stat: 'haste', needs: 'volley', column: 3, row: 0 },
  { id: 'sunburst', name: 'Sunburst', stat: 'nova', needs: 'blaze', column: 3, row: 1 },
  { id: 'bulwark', name: 'Bulwark', stat: 'health', needs: 'stride', column: 3, row: 2 },
];

export const progress = create(() => ({
  weapon: 'fan' as Weapon,
  level: 1,
  points: 1,
  learned: [] as readonly Upgrade[],
}));

export function rankOf(stat: Stat): number {
  return progress.getState().learned.filter((upgrade) => upgrade.stat === stat).length;
}

export function canLearn(upgrade: Upgrade, { points, learned } = progress.getState()): boolean {
  const isReached = !upgrade.needs || learned.some(({ id }) => id === upgrade.needs);
  return points > 0 && isReached && !learned.includes(upgrade);
}

export function learn(upgrade: Upgrade): void {
  if (!canLearn(upgrade)) return;
  progress.setState(({ points, learned }) => ({ points: points - 1, learned: [...learned, upgrade] }));
}
