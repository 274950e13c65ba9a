import { Joystick } from 'visor-hud';
import { useLocalization } from 'visor-hud/i18n';
import { hotkeys } from '../input.ts';
import { stick } from '../state/world.ts';

const ACTIONS = { up: 'up', left: 'left', down: 'down', right: 'right' };

export function WalkStick() {
  const { t } = useLocalization();
  return (
    <Joystick
      className="walk-stick"
      aria-label={t('hero.walk')}
      touchOnly
      floating
      value={stick}
      hotkeys={hotkeys}
      actions={ACTIONS}
    />
  );
}
