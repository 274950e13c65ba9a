import type { ReactElement } from 'react';
import { createAssets, Image } from 'visor-hud';
import { MAP_BOUNDS, TILE_RADIUS, TILES } from '../game/arena.ts';

/** A colour and a path in a square of 24. */
const ICONS = {
  crown: ['#ffc94d', 'M2 7l5.5 4L12 3l4.5 8L22 7l-2 13H4z'],
  dash: ['#8fe9ff', 'M2 4h5l6 8-6 8H2l6-8zM11 4h5l6 8-6 8h-5l6-8z'],
  nova: [
    '#ffb347',
    'M12 1l2.3 5.5 5.5-2.3-2.3 5.5L23 12l-5.5 2.3 2.3 5.5-5.5-2.3L12 23l-2.3-5.5-5.5 2.3 2.3-5.5L1 12l5.5-2.3-2.3-5.5 5.5 2.3z',
  ],
  fan: ['#ffb347', 'M12 2l2.5 6L12 21 9.5 8zM2 7l5 4 2 10-6-8zM22 7l-5 4-2 10 6-8z'],
  lance: ['#8fe9ff', 'M22 2l-3 9-2.5-1.5L4 22l-2-2L14.5 7.5 13 5z'],
  ring: ['#e0a8ff', 'M12 2a10 10 0 100 20 10 10 0 000-20zm0 5a5 5 0 110 10 5 5 0 010-10z'],
  power: ['#ff8a5c', 'M13 1c0 6 7 8 7 14a8 8 0 01-16 0c0-3 2-5 3-6 0 2 1 3 2 3 0-5 1-8 4-11z'],
  haste: ['#ffe066', 'M14 1L4 14h6l-1 9 11-14h-7z'],
  health: ['#ff6584', 'M12 21C-4 10 6-2 12 7c6-9 16 3 0 14z'],
  upgrades: ['#8ee05c', 'M12 2l9 10h-5v10H8V12H3z'],
  settings: ['#c9d2f0', 'M3 4h18v4H3zM3 10h18v4H3zM3 16h18v4H3z'],
};
export type IconName = keyof typeof ICONS;

function drawIcon([color, path]: string[]): string {
  const shape = `<path d="${path}" fill="${color}" stroke="#0a0f1f" stroke-width="2" stroke-linejoin="round" paint-order="stroke"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="96" height="96" viewBox="-1 -1 26 26">${shape}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

function drawMap(size: number): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const context = canvas.getContext('2d')!;
  context.scale(size / MAP_BOUNDS.width, size / MAP_BOUNDS.height);
  context.translate(-MAP_BOUNDS.x, -MAP_BOUNDS.y);
  for (const { x, z, color } of TILES) {
    context.fillStyle = color;
    context.beginPath();
    context.arc(x, z, TILE_RADIUS, 0, 2 * Math.PI);
    context.fill();
  }
  return canvas.toDataURL();
}

const icons = Object.entries(ICONS).map(([name, icon]) => [name, drawIcon(icon)] as const);
export const assets = createAssets({ catalog: { ...Object.fromEntries(icons), map: drawMap(512) } });

export function Icon({ name, size = 36 }: { name: IconName; size?: number }): ReactElement {
  return <Image asset={name} alt="" width={size} height={size} />;
}
