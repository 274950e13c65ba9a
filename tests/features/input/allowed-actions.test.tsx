import { act, fireEvent, screen } from '@testing-library/react';
import { expect, it, onTestFinished } from 'vitest';
import { createHotkeys, enableNavigation } from 'visor-hud';
import { plugGamepad, renderHud } from 'visor-hud/testing';

function setUp() {
  const log = [];
  const { hud } = renderHud(<button onClick={() => log.push('click')}>Skip</button>);
  enableNavigation(hud);
  const hotkeys = createHotkeys(hud, {
    cast: { key: 'Digit1', button: 'A' },
    map: { key: 'KeyM', button: 'Y' },
  });
  hotkeys.on('cast', () => log.push('cast'), { onRelease: () => log.push('released') });
  hotkeys.on('map', () => log.push('map'));
  const skip = screen.getByText('Skip');
  act(() => {
    skip.focus();
    hud.internal.input.scopes.add({
      zones: () => [skip],
      back() {},
      onKeyDown: (event) => event.stopPropagation(),
      onPress: () => ({}),
      allowedActions: () => ['cast'],
      onAllowedAction: (action) => log.push(`scope heard ${action}`),
    });
  });
  return { hud, skip, log };
}

it('lets the keys of the allowed actions through a scope, and no others', () => {
  const { skip, log } = setUp();
  for (const code of ['KeyM', 'Digit1']) {
    fireEvent.keyDown(skip, { code, key: code });
    fireEvent.keyDown(skip, { code, key: code, repeat: true });
    fireEvent.keyUp(skip, { code, key: code });
  }
  expect(log).toEqual(['cast', 'scope heard cast', 'released']);
});

it('lets their pad buttons through, ahead of the focused control', () => {
  const { hud, log } = setUp();
  const pad = plugGamepad(hud);
  onTestFinished(pad.unplug);
  pad.tap('Y');
  pad.tap('A');
  expect(log).toEqual(['cast', 'scope heard cast', 'released']);
});
