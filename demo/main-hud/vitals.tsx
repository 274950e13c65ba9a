import { LiveText, ProgressBar, selectLive } from 'visor-hud';
import { useLocalization } from 'visor-hud/i18n';
import { health, MAX_HEALTH } from '../state/health.ts';
import { usePlayer } from '../state/player.ts';
import { Icon } from '../widgets/icon.tsx';

const healthLeft = selectLive(health, (left) => left);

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
        <ProgressBar aria-label={t('hero.health')} value={healthLeft} max={MAX_HEALTH} trail>
          <LiveText value={healthLeft} format={(left) => `${left} / ${MAX_HEALTH}`} />
        </ProgressBar>
      </div>
    </div>
  );
}
