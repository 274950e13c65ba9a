import { act, screen } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { cdp } from 'vitest/browser';
import { RichText, Typewriter } from 'visor-hud/i18n';
import { renderHud } from 'visor-hud/testing';
import { listCharacters, screenBoxOf } from '../../../src/ui/i18n/typewriter/characters.ts';

const textElement = () => document.querySelector('[data-hud-typewriter-text]');
const centreOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
const boxes = () => listCharacters(textElement()).map((each) => screenBoxOf(each, document.createRange()));

/** Whether each character can be seen. A clip path also clips hit tests. */
const seen = () =>
  boxes().map((box) => box && textElement().contains(document.elementFromPoint(...centreOf(box))));
const firstOnly = (count) => boxes().map((box, index) => box && index < count);

const line = (text, props?) => (
  <Typewriter speed={1} data-hud-solid="" {...props} style={{ width: 160, margin: 20, ...props?.style }}>
    <RichText>{text}</RichText>
  </Typewriter>
);

it.each([
  ['rich text', 'Take [size=40]this[/size] [icon=coin] to the\n\n[b]old  miller[/b] by the river.', {}],
  ['Arabic with Latin and digits', 'مرحبا بك يا Ada Byron في القرية رقم 125 اليوم', { dir: 'rtl' }],
  [
    'tight, centred lines',
    '勇者よ、北の山に眠る竜を倒してきてくれないか。',
    { style: { lineHeight: 0.9, textAlign: 'center' } },
  ],
  [
    'a scaled HUD',
    'The bridge is out, so take the long road.',
    { style: { transform: 'scale(2.5)', transformOrigin: '0 0' } },
  ],
])('shows one more character in each step of %s, and moves none', (_, text, props) => {
  const { time } = renderHud(line(text, props));
  const [before, markup] = [boxes(), textElement().innerHTML];
  for (let count = 0; count <= before.length; count++) {
    expect(seen()).toEqual(firstOnly(count));
    expect([boxes(), textElement().innerHTML]).toEqual([before, markup]);
    time.advance(1000);
  }
  expect(textElement().style.clipPath).toBe('');
});

it('follows its text when the lines wrap differently', () => {
  const text = 'The bridge is out, so take the long road.';
  const { time, rerender } = renderHud(line(text));
  time.advance(25_000);
  rerender(line(text, { style: { width: 90 } }));
  time.advance(1000);
  expect(seen()).toEqual(firstOnly(26));
});

it('measures two characters for a step, and has a short clip path, also far into a long text', () => {
  const { time } = renderHud(line('abcd '.repeat(2000)));
  time.advance(9_001_000);
  const measure = vi.spyOn(Range.prototype, 'getClientRects');
  time.advance(1000);
  expect(measure).toHaveBeenCalledTimes(2);
  expect(textElement().style.clipPath.match(/M/g)).toHaveLength(2);
  measure.mockRestore();
});

it('keeps all of the first tap from the button under it', async () => {
  const heard = [];
  const hear = ({ type }) => heard.push(type);
  const handlers = { onPointerDown: hear, onTouchStart: hear, onPointerUp: hear, onClick: hear };
  renderHud(<button {...handlers}>{line('Well met.')}</button>);
  // The test's page is a scaled frame.
  const frame = window.frameElement.getBoundingClientRect();
  const [x, y] = centreOf(screen.getByRole('button').getBoundingClientRect()).map(
    (at) => (at * frame.width) / innerWidth,
  );
  const tap = () =>
    act(async () => {
      await cdp().send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: [{ x: frame.x + x, y: frame.y + y }],
      });
      await cdp().send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    });

  await tap();
  expect(textElement().parentElement).toHaveAttribute('data-state', 'complete');
  await tap();
  await expect.poll(() => heard).toEqual(['pointerdown', 'touchstart', 'pointerup', 'click']);
});
