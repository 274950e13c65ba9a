import type { Page } from 'playwright';
import { listField } from './field.ts';
import type { Field } from './row.ts';

/** Pixels along each side of a cell. Fonts and outlines may differ within a cell. */
const CELL = 20;
const LEAST_CORRELATION = 0.8;
const LARGEST_BRIGHTNESS_RATIO = 2;

/** The mean brightness of each cell of a screenshot. */
export type Picture = number[];

/** `decoder` is a page that is not measured, since decoding leaves garbage that the next sample would collect. */
export async function takePicture(page: Page, decoder: Page): Promise<Picture> {
  const png = (await page.screenshot()).toString('base64');
  return decoder.evaluate(
    async ([url, cell]) => {
      const image = await createImageBitmap(await (await fetch(url)).blob());
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d', {
        willReadFrequently: true,
      })!;
      context.drawImage(image, 0, 0);
      const cells: number[] = [];
      for (let y = 0; y < image.height; y += cell) {
        for (let x = 0; x < image.width; x += cell) {
          const { data } = context.getImageData(x, y, cell, cell);
          cells.push(data.reduce((sum, value, at) => (at % 4 === 3 ? sum : sum + value), 0) / cell ** 2);
        }
      }
      return cells;
    },
    [`data:image/png;base64,${png}`, CELL] as const,
  );
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

function correlation(a: Picture, b: Picture): number {
  const covariance = (x: Picture, y: Picture): number =>
    mean(x.map((value, at) => value * y[at]!)) - mean(x) * mean(y);
  return covariance(a, b) / Math.sqrt(covariance(a, a) * covariance(b, b));
}

/** Throws unless each picture is bright in the same places as Visor's, and about as bright. */
export function assertSamePictures(pictures: Field<Picture>, when: string): void {
  for (const [name, picture] of listField(pictures)) {
    const likeness = correlation(pictures.visor, picture);
    const ratio = mean(picture) / mean(pictures.visor);
    if (likeness >= LEAST_CORRELATION && Math.max(ratio, 1 / ratio) <= LARGEST_BRIGHTNESS_RATIO) continue;
    throw new Error(
      `Pictures differ ${when}: that of ${name} has a correlation of ${likeness.toFixed(2)} with Visor's, ` +
        `and ${ratio.toFixed(2)} times its brightness.`,
    );
  }
}
