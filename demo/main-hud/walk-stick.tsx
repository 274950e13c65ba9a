import { Joystick, useInputState } from 'visor-hud';
import { useLocalization } from 'visor-hud/i18n';
import { hotkeys } from '../input.ts';
import { stick } from '../state/world.ts';

const ACTIONS = { up: 'up', left: 'left', down: 'down', right: 'right' };

/** Shown for a finger only. While it is hidden, the walking keys and the pad still push it. */
export function WalkStick() {
  const { t } = useLocalization();
  const isTouch = useInputState('device') === 'touch';
  return (
    <Joystick
      className="walk-stick"
      aria-label={t('hero.walk')}
      style={{ visibility: isTouch ? undefined : 'hidden' }}
      floating
      value={stick}
      hotkeys={hotkeys}
      actions={ACTIONS}
    />
  );
}
