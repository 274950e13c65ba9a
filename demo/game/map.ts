import type { ItemId } from '../data/items.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Ellipse extends Point {
  rx: number;
  ry: number;
}

/** The half-width of the ground that each kind of prop stands on, and that nobody can walk through. */
export const FOOTPRINTS = {
  oak: 24,
  maple: 24,
  pine: 24,
  bush: 34,
  rock: 32,
  tent: 84,
  stall: 76,
  campfire: 38,
  log: 42,
  pillar: 24,
  crystal: 42,
  lantern: 8,
  fence: 52,
};

export interface Prop extends Point {
  kind: keyof typeof FOOTPRINTS;
  scale?: number;
}

const at = (x: number, y: number): Point => ({ x, y });
const props = (kind: Prop['kind'], ...points: Point[]): Prop[] => points.map((point) => ({ kind, ...point }));
const loot = (goods: ItemId, ...points: Point[]) => points.map((point) => ({ goods, ...point }));

export const WORLD = { width: 2000, height: 1640 };
export const START = at(1000, 820);
export const CAMPFIRE = at(890, 748);
export const STALL = at(1130, 690);
/** The open ground. The forest closes it in. */
export const CLEARING: Ellipse = { x: 1000, y: 850, rx: 780, ry: 640 };
export const CAMP: Ellipse = { x: 950, y: 740, rx: 250, ry: 125 };
export const POND: Ellipse = { x: 640, y: 1030, rx: 190, ry: 96 };
export const RUINS: Ellipse = { x: 1470, y: 760, rx: 165, ry: 105 };

export const PATHS: Point[][] = [
  [at(200, 720), at(450, 800), at(720, 828), at(1000, 820), at(1240, 822), at(1440, 790)],
  [at(1010, 220), at(950, 430), at(990, 640), at(1000, 820), at(1060, 1040), at(960, 1260), at(1040, 1440)],
];

export const PROPS: Prop[] = [
  ...props('campfire', CAMPFIRE),
  ...props('tent', at(780, 680)),
  ...props('stall', STALL),
  ...props('log', at(770, 762)),
  ...props('crystal', at(1480, 730)),
  ...props('pillar', at(1370, 700), at(1590, 720), at(1570, 860)),
  ...props('lantern', at(1245, 775), at(640, 785), at(915, 600)),
  ...props('fence', at(1180, 925), at(1294, 925)),
  ...props('oak', at(560, 690), at(1290, 590), at(1210, 1130), at(400, 1180)),
  ...props('maple', at(690, 540), at(1560, 1090), at(1150, 500), at(820, 1270)),
  ...props('pine', at(430, 700), at(1440, 560), at(1650, 620), at(1680, 980)),
  ...props('bush', at(850, 545), at(880, 1030), at(1392, 940), at(640, 660), at(430, 945)),
  ...props('rock', at(830, 975), at(1120, 1085), at(1545, 600), at(480, 1105)),
];

export const LOOT = [
  ...loot('coin', at(1110, 822), at(1170, 822), at(1230, 822), at(1290, 818)),
  ...loot('coin', at(760, 828), at(700, 826), at(640, 822), at(580, 816), at(520, 808)),
  ...loot('coin', at(1030, 950), at(1044, 1010), at(1042, 1070), at(972, 530), at(964, 470), at(966, 410)),
  ...loot('coin', at(985, 1250), at(990, 1310), at(1005, 1370)),
  ...loot('mushroom', at(900, 930), at(500, 730), at(1330, 1030), at(1270, 690), at(720, 1220), at(800, 420)),
  ...loot('apple', at(1150, 1170), at(690, 735), at(1490, 1130)),
  ...loot('gem', at(1535, 795), at(1000, 280), at(290, 750), at(1030, 1430)),
];

/** Each guards some loot, and none comes as far as the camp. */
export const SLIME_HOMES = [at(1430, 830), at(1420, 1030), at(330, 820), at(1040, 320), at(1080, 1380)];

/** Below 1 inside the ellipse, with `margin` added all round. */
export function distanceIn({ x, y, rx, ry }: Ellipse, point: Point, margin = 0): number {
  return Math.hypot((point.x - x) / (rx + margin), (point.y - y) / (ry + margin));
}

/** The point that is `height` units above the ground there. */
export const above = ({ x, y }: Point, height: number): Point => ({ x, y: y - height });
