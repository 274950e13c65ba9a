import { Text, useLocalization } from 'visor-hud/i18n';
import { usePlayer } from '../state/player.ts';
import { Icon } from './icon.tsx';
import './purse.css';

export function Purse() {
  const { t } = useLocalization();
  const gold = usePlayer((state) => state.gold);
  return (
    <div className="purse plate" role="group" aria-label={t('item.coin')} data-hud-solid>
      <Icon name="coin" />
      {/* A new key plays the animation again. */}
      <b key={gold}>
        <Text id="common.number" values={{ value: gold }} />
      </b>
    </div>
  );
}
