import { DAILY_GIFTS } from '../data/daily-gifts.ts';
import type { Reward } from '../data/items.ts';
import type { Mail } from '../data/mails.ts';
import { hud } from '../hud.ts';
import { grant } from './bag.ts';
import { player } from './player.ts';

/** Returns what was attached to those not claimed before. */
export function claimMails(mails: readonly Mail[]): Reward {
  const { claimedMails } = player.getState();
  const fresh = mails.filter(({ id }) => !claimedMails.includes(id));
  const reward = fresh.flatMap((mail) => mail.reward);
  player.setState({ claimedMails: [...claimedMails, ...fresh.map(({ id }) => id)] });
  grant(reward);
  return reward;
}

export function canClaimDaily(): boolean {
  const { clock, calendar } = hud;
  const { lastClaimAt } = player.getState().daily;
  return clock.isTrusted() && (lastClaimAt === null || !calendar.isSameDay(lastClaimAt, clock.now()));
}

/** Returns today's gift, or nothing if it cannot be had. */
export function claimDaily(): Reward | undefined {
  if (!canClaimDaily()) return undefined;
  const { claims } = player.getState().daily;
  const reward = [DAILY_GIFTS[claims % DAILY_GIFTS.length]!];
  player.setState({ daily: { claims: claims + 1, lastClaimAt: hud.clock.now() } });
  grant(reward);
  return reward;
}
