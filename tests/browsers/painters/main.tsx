import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { createHud, UIStack } from 'visor-hud';
import { WorldMarkers } from 'visor-hud/world';
import 'visor-hud/styles.css';

const [WIDTH, HEIGHT] = [300, 200];
const items = Array.from({ length: 120 }, (_, id) => ({ id, x: (id * 47) % WIDTH, y: (id * 29) % HEIGHT }));
const names = [8, 20, 12].map((size, rest) => ({ text: ({ id }) => id % 3 === rest && `Orc ${id}`, size }));

/** Draws the markers' first frame, and returns the painter that did it and its pixels as seen on black. */
function paint(painter) {
  const hud = createHud();
  flushSync(() =>
    createRoot(document.body.appendChild(document.createElement('div'))).render(
      <div
        id={painter}
        data-hud-painter={painter}
        style={{ position: 'fixed', width: WIDTH, height: HEIGHT }}
      >
        <UIStack hud={hud}>
          <WorldMarkers items={items} position={(it) => it} parts={[...names, { bar: () => 0.5, y: 12 }]} />
        </UIStack>
      </div>,
    ),
  );
  hud.step();
  const host = document.getElementById(painter).querySelector('[data-hud-canvas]');
  const copy = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT }).getContext(
    '2d',
  );
  copy.fillRect(0, 0, WIDTH, HEIGHT);
  copy.drawImage(host.firstChild, 0, 0, WIDTH, HEIGHT);
  return { kind: host.dataset.hudCanvas, pixels: copy.getImageData(0, 0, WIDTH, HEIGHT).data };
}

window.comparePainters = () => {
  const [flat, webgl] = ['2d', 'webgl'].map(paint);
  return {
    kinds: [flat.kind, webgl.kind],
    brightValues: flat.pixels.filter((value, at) => at % 4 < 3 && value > 128).length,
    difference: flat.pixels.reduce(
      (most, value, at) => Math.max(most, Math.abs(value - webgl.pixels[at])),
      0,
    ),
  };
};
