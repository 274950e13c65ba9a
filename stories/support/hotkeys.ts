import { useState } from 'react';
import { createHotkeys, useHud, type Hotkeys } from 'visor-hud';

/** The hotkeys of the action controls' stories. They end with the story's HUD. */
export function useStoryHotkeys(): Hotkeys {
  const hud = useHud();
  const [hotkeys] = useState(() =>
    createHotkeys(hud, {
      fireball: { key: 'Digit1', button: 'X' },
      sprint: { key: 'ShiftLeft', button: 'LS' },
      block: { key: 'MouseRight' },
      spells: { key: 'KeyQ', button: 'LB' },
      up: { key: 'KeyW' },
      left: { key: 'KeyA' },
      down: { key: 'KeyS' },
      right: { key: 'KeyD' },
    }),
  );
  return hotkeys;
}
