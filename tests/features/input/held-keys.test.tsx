import { fireEvent } from '@testing-library/react';
import { expect, it, onTestFinished } from 'vitest';
import { renderHud } from 'visor-hud/testing';
import { plainWindow, run } from '../windows/support.tsx';

const down = (code) => fireEvent.keyDown(document.activeElement, { code, key: code });
const up = (code) => fireEvent.keyUp(document.activeElement, { code, key: code });

function setUp() {
  const { hud, time } = renderHud(null);
  const heard = [];
  const hear = ({ type, code, repeat }) => repeat || heard.push(`${type === 'keydown' ? '+' : '-'}${code}`);
  for (const type of ['keydown', 'keyup']) {
    window.addEventListener(type, hear);
    onTestFinished(() => window.removeEventListener(type, hear));
  }
  const open = () => run(() => hud.windows.open(plainWindow('modal', { modal: true })));
  const close = () => run(() => hud.windows.closeAll());
  return { time, heard, open, close };
}

it('presses a key again for the game if it was held all through a modal, with no key repeat', async () => {
  const { time, heard, open, close } = setUp();
  ['KeyW', 'KeyD'].forEach(down);
  time.advance(500);
  await open();
  up('KeyW');
  await close();
  time.frame();
  up('KeyD');
  expect(heard).toEqual(['+KeyW', '+KeyD', '-KeyW', '-KeyD', '+KeyD', '-KeyD']);
});

it('does not press again the key that the game answered with a modal a frame later', async () => {
  const { time, heard, open, close } = setUp();
  down('KeyE');
  time.frame();
  await open();
  await close();
  time.advance(1000);
  expect(heard).toEqual(['+KeyE', '-KeyE']);
});

it('presses nothing between two modals', async () => {
  const { time, heard, open, close } = setUp();
  down('KeyW');
  time.advance(500);
  await open();
  await close();
  await open();
  time.frame();
  expect(heard).toEqual(['+KeyW', '-KeyW']);
});
