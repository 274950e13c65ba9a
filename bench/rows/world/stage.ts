export const [WIDTH, HEIGHT] = [1280, 720];
export const FONT_FAMILY = 'sans-serif';

/** A fixed number from 0 to 1 for each seed. */
export const scatter = (seed: number): number => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;
