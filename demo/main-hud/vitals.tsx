import { useLocalization } from 'visor-hud/i18n';
import { useStore } from 'zustand';
import { health, MAX_HEALTH } from '../state/health.ts';
import { usePlayer } from '../state/player.ts';
import { Icon } from '../widgets/icon.tsx';
import { Meter } from '../widgets/meter.tsx';

export function Vitals() {
  const { t } = useLocalization();
  const name = usePlayer((state) => state.name);
  const level = usePlayer((state) => state.quests.finished + 1);
  return (
    <div className="vitals" data-hud-solid>
      <div className="portrait">
        <Icon name="portrait" />
      </div>
      <b className="level">{t('hero.level', { level })}</b>
      <div className="vitals-bars plate">
        <b>{name}</b>
        <Meter label={t('hero.health')} value={useStore(health)} max={MAX_HEALTH} />
      </div>
    </div>
  );
}
