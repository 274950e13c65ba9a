import { StrictMode } from 'react';
import { expect, it, vi } from 'vitest';
import { readDrawn, renderHud } from 'visor-hud/testing';
import { Minimap } from 'visor-hud/world';

const bounds = { x: 0, y: 0, width: 1800, height: 1800 };

it('tells a test in jsdom where its blips are as they move, with no render', () => {
  const items = [{ x: 900, y: 450 }];
  const Radar = vi.fn(() => <Minimap bounds={bounds} items={items} position={(it) => it} showView={false} />);
  const { time } = renderHud(<Radar />, { wrapper: StrictMode });
  time.frame();
  expect(readDrawn()).toMatchObject([{ type: 'blip', x: 90, y: 45, item: items[0] }]);
  Radar.mockClear();
  items[0].x = 450;
  time.frame();
  expect(readDrawn()).toMatchObject([{ x: 45, y: 45 }]);
  expect(Radar).not.toHaveBeenCalled();
});

it.each([
  [{ items: [] }, 'position is undefined'],
  [{ shape: 'circle' }, 'shape is "circle"'],
  [{ north: 'z' }, 'north is "z"'],
  [{ iconSize: 0 }, 'iconSize is 0'],
  [{ zoom: () => NaN }, 'zoom is NaN'],
  [{ items: new Map([[1, {}]]), position: (it) => it }, 'an array or a Set'],
  [{ image: 'map' }, 'needs an <AssetsProvider>'],
])('names what is wrong with %o', (props, message) => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const onError = vi.fn();
  renderHud(<Minimap bounds={bounds} {...props} />, { onError }).time.frame(3);
  expect(onError.mock.calls.map(([error]) => error.message)).toEqual([expect.stringContaining(message)]);
});
