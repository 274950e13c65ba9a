import { page } from 'vitest/browser';
import { readColors } from './read-colors.ts';

/** The colours at these fractions of the element's width and height. */
export async function colorsAt(element, points) {
  return readColors([await page.screenshot({ element, save: false }), points]);
}
