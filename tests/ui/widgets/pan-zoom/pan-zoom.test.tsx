import { fireEvent, screen } from '@testing-library/react';
import { createRef, Profiler } from 'react';
import { expect, it, vi } from 'vitest';
import { PanZoom } from 'visor-hud';
import { renderHud } from 'visor-hud/testing';

it('moves without a render, within its zoom limits, and reports each view', () => {
  const [onRender, onViewChange, controls] = [vi.fn(), vi.fn(), createRef()];
  renderHud(
    <Profiler id="map" onRender={onRender}>
      <PanZoom
        defaultView={{ x: 10, y: 20 }}
        maxZoom={1.5}
        controlsRef={controls}
        onViewChange={onViewChange}
      />
    </Profiler>,
  );
  const map = screen.getByRole('group');
  onRender.mockClear();
  fireEvent.pointerDown(map, { clientX: 50, clientY: 50 });
  fireEvent.pointerMove(map, { clientX: 20, clientY: 50 });
  fireEvent.pointerUp(map);
  fireEvent.keyDown(map, { key: 'ArrowDown' });
  for (let press = 0; press < 3; press++) fireEvent.keyDown(map, { key: '+' });
  expect(controls.current.getView()).toEqual({ x: 40, y: 100, zoom: 1.5 });
  expect(onViewChange).toHaveBeenLastCalledWith({ x: 40, y: 100, zoom: 1.5 });
  expect(onRender).not.toHaveBeenCalled();
  expect(() => controls.current.setView({ x: NaN })).toThrow('a finite number as x, not NaN');
});

it.each([
  [{ minZoom: 0 }, 'as minZoom, not 0'],
  [{ minZoom: 1, maxZoom: 0.5 }, 'at least 1 as maxZoom'],
  [{ bounds: { x: 0, y: 0, width: -1, height: 1 } }, 'as bounds.width, not -1'],
  [{ defaultView: { zoom: NaN } }, 'as zoom, not NaN'],
])('refuses %o', (props, message) => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  expect(() => renderHud(<PanZoom {...props} />)).toThrow(message);
});
