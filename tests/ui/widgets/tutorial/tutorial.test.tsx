import { act, fireEvent, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { StrictMode, useState } from 'react';
import { expect, it, onTestFinished, vi } from 'vitest';
import {
  ActionButton,
  createHotkeys,
  createHud,
  createTutorial,
  defineWindow,
  enableNavigation,
  Tooltip,
  Tutorial,
} from 'visor-hud';
import { createManualTime, createMemoryStorage, plugGamepad, renderHud } from 'visor-hud/testing';

const CAST = { id: 'cast', target: '#cast', content: 'Cast it.', actions: ['fireball'], pausesGame: true };
const LOOK = { id: 'look', target: '#cast', content: 'It cools down.', until: 'next', pausesGame: true };

function teach(steps, stack?) {
  const hud = createHud({ timers: createManualTime(), storage: createMemoryStorage() });
  const pad = plugGamepad(hud);
  onTestFinished(pad.unplug);
  onTestFinished(hud.dispose);
  enableNavigation(hud);
  const hotkeys = createHotkeys(hud, { fireball: { key: 'Digit1', button: 'A' }, map: { key: 'KeyM' } });
  const did = [];
  const game = { cooldown: 0 };
  hotkeys.on('map', () => did.push('map'));
  const tutorial = createTutorial(hud, { id: 'basics', steps });
  const ui = (
    <>
      <Tooltip content="Burns">
        <ActionButton
          id="cast"
          hotkeys={hotkeys}
          action="fireball"
          cooldown={() => game.cooldown}
          onPress={() => did.push('fireball')}
        >
          Fireball
        </ActionButton>
      </Tooltip>
      <Tutorial tutorial={tutorial} />
    </>
  );
  return { ...renderHud(ui, { hud, stack, wrapper: StrictMode }), tutorial, did, pad, game };
}

it.each([
  ['its key', () => userEvent.keyboard('1')],
  ['its pad button', ({ pad }) => pad.tap('A')],
  ['Enter on its button', () => userEvent.keyboard('{Enter}')],
  ['a click', () => userEvent.click(screen.getByText('Fireball'))],
])('teaches an action by %s, with the game paused and other actions held', async (_, press) => {
  const rig = teach([CAST, LOOK]);
  const pauses = [rig.hud.input.state.paused];
  rig.hud.input.subscribe(({ paused }) => paused !== pauses.at(-1) && pauses.push(paused));
  await userEvent.keyboard('m');
  await press(rig);
  await userEvent.keyboard('1');
  expect([rig.did, rig.tutorial.state.step.id, pauses]).toEqual([['fireball'], 'look', [true]]);
  expect(rig.hud.input.state).toMatchObject({ keyboard: false, gamepad: false });

  await userEvent.click(screen.getByRole('button', { name: 'Next' }));
  expect([rig.tutorial.state.status, pauses]).toEqual(['finished', [true, false]]);
});

it("lets the pad press Skip although A is allowed, and calls it by the HUD's word", () => {
  const { pad, did, tutorial } = teach([CAST], { labels: { skip: 'Passer' } });
  pad.tap('B');
  expect(screen.getByRole('button', { name: 'Passer' })).toHaveFocus();
  pad.tap('A');
  expect([did, tutorial.state.status]).toEqual([[], 'skipped']);
});

it('does not keep the game paused for a target that is missing', () => {
  const { hud, time } = teach([{ ...CAST, target: '#gone' }]);
  time.advance(1000);
  expect(hud.input.state.paused).toBe(false);
});

it("ends one step when the target's own handler has ended it already", async () => {
  const { tutorial, run } = teach([CAST, { ...CAST, id: 'again' }]);
  await run(() => [fireEvent.click(screen.getByText('Fireball')), tutorial.next()]);
  expect(tutorial.state.step.id).toBe('again');
});

it('ends when another tab has ended it', async () => {
  const { hud, tutorial, run } = teach([CAST]);
  const onChange = vi.fn();
  tutorial.subscribe(onChange);
  const newValue = '{"version":1,"data":{"basics":{"done":[],"ended":"skipped"}}}';
  hud.storage.setItem('visor:tutorials', newValue);
  await run(() => dispatchEvent(new StorageEvent('storage', { key: 'visor:tutorials', newValue })));
  expect(onChange).toHaveBeenCalledExactlyOnceWith({ status: 'skipped' });
});

const WAIT = { id: 'wait', until: { event: 'go' } };

it('lets the game run, with no hint, until the button to press has cooled down', async () => {
  const { hud, time, tutorial, game } = teach([WAIT, CAST]);
  const read = () => [
    screen.queryByText('Cast it.') !== null,
    hud.input.state.paused,
    hud.input.state.keyboard,
  ];
  game.cooldown = 3000;
  act(() => tutorial.notify('go'));
  expect(read()).toEqual([false, false, true]);
  await userEvent.keyboard('1');
  time.advance(3000);
  expect(read()).toEqual([false, false, true]);
  game.cooldown = 0;
  time.advance(250);
  expect(read()).toEqual([true, true, false]);
});

it('points at a cooling button in a step that needs no press', () => {
  const { time, tutorial, game } = teach([WAIT, LOOK]);
  game.cooldown = 3000;
  act(() => tutorial.notify('go'));
  time.advance(2000);
  expect(screen.getByRole('button', { name: 'Next' })).toBeInTheDocument();
});

it('opens no tooltip over the hint by the focus that it gives', async () => {
  const { time, tutorial } = teach([WAIT, CAST]);
  await userEvent.keyboard('x');
  act(() => tutorial.notify('go'));
  time.advance(1000);
  expect(screen.getByRole('button', { name: 'Fireball' })).toHaveFocus();
  expect(screen.queryByRole('tooltip')).toBeNull();
});

it('leaves focus in the place of a target that its press has removed from a modal', async () => {
  function Items() {
    const [items, setItems] = useState(['a', 'b', 'c']);
    const remove = (item) => setItems(items.filter((other) => other !== item));
    return (
      <div>
        {items.map((item) => (
          <button key={item} id={item} onClick={() => remove(item)}>
            {item}
          </button>
        ))}
      </div>
    );
  }
  const { hud, time } = teach([{ id: 'use', target: '#b', content: 'Use it.' }]);
  act(() => void hud.windows.open(defineWindow({ id: 'bag', modal: true, component: Items })));
  time.advance(1000);
  await userEvent.click(screen.getByText('b'));
  time.frame();
  await expect.poll(() => screen.getByText('c')).toHaveFocus();
});
