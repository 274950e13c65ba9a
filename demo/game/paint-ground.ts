import Phaser from 'phaser';
import { SCENERY } from './forest.ts';
import {
  CAMP,
  CLEARING,
  distanceIn,
  FOOTPRINTS,
  PATHS,
  POND,
  RUINS,
  WORLD,
  type Ellipse,
  type Point,
} from './map.ts';

type Brush = CanvasRenderingContext2D;
type Random = Phaser.Math.RandomDataGenerator;

const TURN = Math.PI * 2;

/** Paints all that lies flat and never moves, so that it costs the game one sprite. */
export function paintGround(brush: Brush): void {
  const random = new Phaser.Math.RandomDataGenerator(['ground']);
  paintGrass(brush, random);
  paintPaths(brush, random);
  paintPond(brush, random);
  paintRuins(brush, random);
  paintShade(brush);
}

function fill(brush: Brush, color: string, { x, y, rx, ry }: Ellipse, margin = 0): void {
  brush.fillStyle = color;
  brush.beginPath();
  brush.ellipse(x, y, rx + margin, ry + margin, 0, 0, TURN);
  brush.fill();
}

/** A spot of ground, which the camera sees from a slant. */
const spot = ({ x, y }: Point, radius: number): Ellipse => ({ x, y, rx: radius, ry: radius * 0.62 });

function around({ x, y, rx, ry }: Ellipse, angle: number, reach = 1): Point {
  return { x: x + Math.cos(angle) * rx * reach, y: y + Math.sin(angle) * ry * reach };
}

/** Spots along an ellipse's rim, which make its edge uneven. */
function rim(area: Ellipse, count: number, radius: number, random: Random): Ellipse[] {
  return Array.from({ length: count }, (_, index) =>
    spot(around(area, (index / count) * TURN, 0.78), radius * random.realInRange(0.8, 1.15)),
  );
}

function paintGrass(brush: Brush, random: Random): void {
  const anywhere = (): Point => ({ x: random.between(0, WORLD.width), y: random.between(0, WORLD.height) });
  brush.fillStyle = '#7cbc55';
  brush.fillRect(0, 0, WORLD.width, WORLD.height);

  for (let patch = 0; patch < 150; patch++) {
    const color = random.pick(['#86c45a', '#73b452', '#8fca5e']);
    const area = spot(anywhere(), random.between(40, 100));
    for (const part of [area, ...rim(area, 7, area.rx / 2, random)]) fill(brush, color, part);
  }

  brush.lineWidth = 2.5;
  brush.lineCap = brush.lineJoin = 'round';
  for (let tuft = 0; tuft < 900; tuft++) {
    const { x, y } = anywhere();
    brush.strokeStyle = random.pick(['#5a9f48', '#5a9f48', '#a9da72']);
    brush.stroke(new Path2D(`M${x} ${y}q-1-5-5-8m9 8q0-7 1-12m3 12q1-5 5-7`));
  }

  for (let bed = 0; bed < 110; bed++) {
    const area = spot(anywhere(), 40);
    const color = random.pick(['#fffaf0', '#fffaf0', '#ffe16b', '#ffb0c8', '#b9c6ff']);
    for (let flower = random.between(1, 4); flower > 0; flower--) {
      const heart = spot(around(area, random.rotation(), random.frac()), 4.5);
      for (let petal = 0; petal < 5; petal++)
        fill(brush, color, spot(around(heart, (petal / 5) * TURN), 3.4));
      fill(brush, '#f2a31b', spot(heart, 2.6));
    }
  }
}

function paintPaths(brush: Brush, random: Random): void {
  const steps = PATHS.flatMap((path) =>
    new Phaser.Curves.Spline(path.map(({ x, y }) => new Phaser.Math.Vector2(x, y))).getSpacedPoints(60),
  );
  const dirt = [
    CAMP,
    ...rim(CAMP, 16, 80, random),
    ...steps.map((step) => spot(step, random.between(48, 60))),
  ];
  for (const part of dirt) fill(brush, '#62a449', part, 9);
  for (const part of dirt) fill(brush, '#c9a066', part, 2);
  for (const part of dirt) fill(brush, '#e6c488', { ...part, y: part.y + 4 }, -2);

  for (const part of [...dirt, ...dirt]) {
    const place = around(part, random.rotation(), random.frac() * 0.7);
    fill(brush, random.pick(['#edcf98', '#dfba7c']), spot(place, random.between(8, 18)));
  }
  for (const part of dirt) {
    const pebble = spot(around(part, random.rotation(), random.frac() * 0.85), random.between(2, 5));
    fill(brush, '#bf9660', { ...pebble, y: pebble.y + 1.5 });
    fill(brush, '#f6e3b8', pebble);
  }
}

function paintPond(brush: Brush, random: Random): void {
  const water = [spot(POND, 130), ...rim(POND, 20, 60, random)];
  for (const part of water) fill(brush, '#62a449', part, 20);
  for (const part of water) fill(brush, '#ead29c', part, 13);
  for (const part of water) fill(brush, '#3a8ca3', part, 2);
  for (const part of water) fill(brush, '#7fdbe0', { ...part, y: part.y + 5 }, -3);
  for (const part of water) fill(brush, '#52bfd6', { ...part, y: part.y + 3 }, -13);
  fill(brush, '#45add0', POND, -42);

  brush.strokeStyle = '#d5f8f8';
  for (const { x, y } of rim({ ...POND, rx: 110, ry: 48 }, 5, 1, random)) {
    brush.stroke(new Path2D(`M${x - 20} ${y}q6 5 12 0q6 5 12 0m8 0h4`));
  }
  for (const angle of [0.5, 0.85, 2.7, 3.9, 4.2]) {
    const pad = spot(around(POND, angle, 0.72), random.between(13, 19));
    fill(brush, '#2f8250', { ...pad, y: pad.y + 2 }, 1);
    fill(brush, '#79c862', pad);
    if (pad.rx > 15) fill(brush, '#ffc4d8', spot({ x: pad.x + 3, y: pad.y - 3 }, 7));
  }
}

function paintRuins(brush: Brush, random: Random): void {
  for (let y = RUINS.y - RUINS.ry, row = 0; y < RUINS.y + RUINS.ry; y += 30, row++) {
    for (let x = RUINS.x - RUINS.rx - (row % 2) * 24; x < RUINS.x + RUINS.rx; x += 48) {
      if (distanceIn(RUINS, { x: x + 22, y: y + 13 }) > random.realInRange(0.8, 1.15)) continue;
      for (const [color, drop] of [
        ['#6f8483', 4],
        [random.pick(['#b7c3c2', '#a8b7b6', '#c4ceca']), 0],
      ] as const) {
        brush.fillStyle = color;
        fillStone(brush, x, y + drop);
      }
    }
  }
}

function paintShade(brush: Brush): void {
  for (const { kind, x, y } of SCENERY) {
    const isTree = ['oak', 'maple', 'pine'].includes(kind);
    const rx = isTree ? 72 : FOOTPRINTS[kind] + 14;
    fill(brush, '#1b4a3a40', { x: x + 6, y: y - 2, rx, ry: Math.min(rx * 0.36, 26) });
  }

  const dusk = brush.createRadialGradient(CLEARING.x, CLEARING.y, 420, CLEARING.x, CLEARING.y, 1000);
  dusk.addColorStop(0, '#14504600');
  dusk.addColorStop(1, '#145046b0');
  brush.fillStyle = dusk;
  brush.fillRect(0, 0, WORLD.width, WORLD.height);
}

/** A rounded rectangle. Safari has `roundRect` only from version 16. */
function fillStone(brush: CanvasRenderingContext2D, left: number, top: number): void {
  const [right, bottom, radius] = [left + 44, top + 24, 6];
  brush.beginPath();
  brush.moveTo(left + radius, top);
  brush.arcTo(right, top, right, bottom, radius);
  brush.arcTo(right, bottom, left, bottom, radius);
  brush.arcTo(left, bottom, left, top, radius);
  brush.arcTo(left, top, right, top, radius);
  brush.fill();
}
