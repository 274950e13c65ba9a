import type { MouseEvent } from 'react';
import { Button, Countdown, useHud, useIsSameDay, useNextReset, type WindowProps } from 'visor-hud';
import { Text, useLocalization } from 'visor-hud/i18n';
import { DAILY_GIFTS } from '../data/daily-gifts.ts';
import { flyGold } from '../effects.ts';
import { askServer } from '../server/pretend-server.ts';
import { claimDaily } from '../state/claims.ts';
import { usePlayer } from '../state/player.ts';
import { GoodsSlot } from '../widgets/goods-slot.tsx';
import { Icon } from '../widgets/icon.tsx';
import { MenuPanel } from '../widgets/menu-panel.tsx';
import { RewardWindow } from './reward.tsx';
import './daily.css';

export default function Daily({ win }: WindowProps) {
  const hud = useHud();
  const { t } = useLocalization();
  const { claims, lastClaimAt } = usePlayer((state) => state.daily);

  // Both go by the server's clock, and flip at the reset while the window is open.
  const isClaimed = useIsSameDay(lastClaimAt);
  const reset = useNextReset();
  const today = (isClaimed ? claims - 1 : claims) % DAILY_GIFTS.length;

  async function claim({ currentTarget }: MouseEvent): Promise<void> {
    const reward = await hud.block(askServer(claimDaily));
    if (!reward) return void hud.toasts.show(t('toast.tryAgain'), { kind: 'error' });
    flyGold(reward, currentTarget);
    await win.open(RewardWindow, { title: 'reward.title', reward });
  }

  function stateOf(day: number): string {
    if (day === today && !isClaimed) return 'ready';
    return day <= today ? 'claimed' : 'locked';
  }

  const footer = (
    <>
      <p className="daily-timer">
        {t(isClaimed ? 'daily.next' : 'daily.ends')} <Countdown until={reset} />
      </p>
      <Button variant="primary" disabled={isClaimed} onClick={(event) => void claim(event)}>
        {t(isClaimed ? 'common.claimed' : 'common.claim')}
      </Button>
    </>
  );
  return (
    <MenuPanel action="daily" footer={footer}>
      <ol>
        {DAILY_GIFTS.map((gift, day) => (
          <li key={day} className="card" data-state={stateOf(day)} aria-current={day === today}>
            <b>
              <Text id="daily.day" values={{ day: day + 1 }} />
            </b>
            {day === DAILY_GIFTS.length - 1 && <Icon name="chest" />}
            <GoodsSlot {...gift} />
          </li>
        ))}
      </ol>
    </MenuPanel>
  );
}
