/** The colours of a PNG, as `r,g,b`, at shares of its width and height. It uses nothing outside itself, so a page can run it. */
export async function readColors([base64, points]) {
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
