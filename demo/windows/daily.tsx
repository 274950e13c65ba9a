import { Countdown, useHud, useIsSameDay, useNextReset, type WindowProps } from 'visor-hud';
import { Text, useLocalization } from 'visor-hud/i18n';
import { DAILY_GIFTS } from '../data/daily-gifts.ts';
import { askServer } from '../server/pretend-server.ts';
import { claimDaily } from '../state/claims.ts';
import { usePlayer } from '../state/player.ts';
import { Button } from '../widgets/button.tsx';
import { Icon } from '../widgets/icon.tsx';
import { Panel } from '../widgets/panel.tsx';
import { Slot } from '../widgets/slot.tsx';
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

  async function claim(): Promise<void> {
    const reward = await hud.block(askServer(claimDaily));
    if (reward) await win.open(RewardWindow, { title: 'reward.title', reward });
    else hud.toasts.show(t('toast.tryAgain'), { kind: 'error' });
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
      <Button disabled={isClaimed} onClick={() => void claim()}>
        {t(isClaimed ? 'common.claimed' : 'common.claim')}
      </Button>
    </>
  );
  return (
    <Panel title="daily.title" className="daily" footer={footer}>
      <ol>
        {DAILY_GIFTS.map((gift, day) => (
          <li key={day} className="card" data-state={stateOf(day)} aria-current={day === today}>
            <b>
              <Text id="daily.day" values={{ day: day + 1 }} />
            </b>
            {day === DAILY_GIFTS.length - 1 && <Icon name="chest" />}
            <Slot {...gift} />
          </li>
        ))}
      </ol>
    </Panel>
  );
}
