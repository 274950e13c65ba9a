import type { Ref } from 'react';
import { RollingNumber } from 'visor-hud';
import { useLocalization } from 'visor-hud/i18n';
import { shownGold } from '../effects.ts';
import { usePlayer } from '../state/player.ts';
import { Icon } from './icon.tsx';
import './purse.css';

export function Purse({ coinRef }: { coinRef?: Ref<HTMLImageElement> }) {
  const { t } = useLocalization();
  // A screen reader gets the true sum at once.
  const gold = usePlayer((state) => state.gold);
  return (
    <div className="purse plate" role="img" aria-label={t('hero.gold', { gold })} data-hud-solid>
      <Icon name="coin" ref={coinRef} />
      <RollingNumber value={shownGold} />
    </div>
  );
}
