import { page } from 'vitest/browser';

/** The colours at these fractions of the element's width and height. */
export async function colorsAt(element, points) {
  const base64 = await page.screenshot({ element, save: false });
  const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]));
  const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
  context.drawImage(bitmap, 0, 0);
  return points.map(([x, y]) =>
    context
      .getImageData(x * bitmap.width, y * bitmap.height, 1, 1)
      .data.slice(0, 3)
      .join(),
  );
}
