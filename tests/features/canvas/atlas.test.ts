import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createAtlas } from '../../../src/features/canvas/atlas.ts';

const sprite = (width, height) => ({ width, height, left: 0, top: 0, draw() {} });
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

it('never gives two pictures the same pixels, and keeps those of the last frame', () => {
  const size = fc.tuple(fc.integer({ min: 1, max: 2000 }), fc.integer({ min: 1, max: 60 }));
  fc.assert(
    fc.property(fc.array(fc.array(size, { maxLength: 15 }), { minLength: 5 }), (frames) => {
      const [atlas, cells] = [createAtlas(() => {}), new Map()];
      let before = [];
      frames.forEach((sizes, frame) => {
        atlas.startFrame();
        const added = sizes.map(([w, h], index) => atlas.add(cells, `${frame} ${index}`, sprite(w, h)));
        expect([...before, ...added].some((cell) => cell.isEvicted)).toBe(false);
        const live = [...cells.values()];
        expect(live.some((a) => live.some((b) => a !== b && overlap(a, b)))).toBe(false);
        before = added;
      });
    }),
    { seed: 18, numRuns: 40, endOnFailure: true },
  );
});

it('stays small under an endless stream of new names', () => {
  let bottom = 0;
  const [atlas, cells] = [createAtlas(({ y, height }) => (bottom = Math.max(bottom, y + height))), new Map()];
  for (let name = 0; name < 50_000; name++) {
    if (name % 50 === 0) atlas.startFrame();
    atlas.add(cells, `${name}`, sprite(30 + ((name * 37) % 120), 14 + (name % 7)));
  }
  expect(bottom).toBeLessThanOrEqual(512);
  expect(cells.size).toBeLessThan(2000);
});

it('refuses what does not fit in one frame, and has room for other sizes once that has gone', () => {
  const [atlas, cells] = [createAtlas(() => {}), new Map()];
  const add = (name, size) => atlas.add(cells, name, sprite(size, size));
  expect(['a', 'b', 'c', 'd', 'e'].map((name) => Boolean(add(name, 2040)))).toEqual([
    true,
    true,
    true,
    true,
    false,
  ]);
  for (let frame = 0; frame < 3; frame++) {
    atlas.startFrame();
    if (!cells.has('small')) add('small', 10);
  }
  expect([...cells.keys()]).toEqual(['small']);
});
