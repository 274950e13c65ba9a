import Phaser from 'phaser';
import {
  CLEARING,
  distanceIn,
  FOOTPRINTS,
  LOOT,
  POND,
  PROPS,
  WORLD,
  type Ellipse,
  type Prop,
} from './map.ts';

const SPACING = 125;
const TREES = ['pine', 'pine', 'oak', 'oak', 'maple'] as const;

function plantForest(): Prop[] {
  const random = new Phaser.Math.RandomDataGenerator(['forest']);
  const trees: Prop[] = [];
  for (let y = 70; y < WORLD.height + SPACING; y += SPACING) {
    for (let x = 30; x < WORLD.width + SPACING; x += SPACING) {
      const spot = { x: x + random.between(-35, 35), y: y + random.between(-35, 35) };
      const crown: Ellipse = { x: spot.x, y: spot.y - 90, rx: 110, ry: 130 };
      if (distanceIn(CLEARING, spot, 30) < 1 || LOOT.some((loot) => distanceIn(crown, loot) < 1)) continue;
      trees.push({ ...spot, kind: random.pick([...TREES]), scale: random.realInRange(0.9, 1.2) });
    }
  }
  return trees;
}

export const SCENERY: Prop[] = [...PROPS, ...plantForest()];

export const OBSTACLES: Ellipse[] = [
  POND,
  ...PROPS.map(({ kind, x, y }) => ({ x, y: y - 6, rx: FOOTPRINTS[kind], ry: FOOTPRINTS[kind] * 0.4 })),
];
