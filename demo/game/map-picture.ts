import { CAMP, CLEARING, PATHS, POND, RUINS, WORLD, type Ellipse, type Point } from './map.ts';

const DIRT = '#e6c488';
/** Pixels of the picture to a world unit. */
const SCALE = 0.4;

const area = ({ x, y, rx, ry }: Ellipse, color: string): string =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${color}"/>`;

const path = (points: Point[]): string =>
  `<polyline points="${points.map(({ x, y }) => `${x},${y}`).join(' ')}" fill="none" stroke="${DIRT}" stroke-width="70" stroke-linecap="round" stroke-linejoin="round"/>`;

/** The address of the minimap's picture. It is drawn from the level's data, so the two always agree. */
export function mapPicture(): string {
  const { width, height } = WORLD;
  const shapes = [
    area(CLEARING, '#6fae52'),
    ...PATHS.map(path),
    area(CAMP, DIRT),
    area(POND, '#52bfd6'),
    area(RUINS, '#b7c3c2'),
  ];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width * SCALE}" height="${height * SCALE}" viewBox="0 0 ${width} ${height}">${shapes.join('')}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
