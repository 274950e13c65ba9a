import { createRef } from 'react';
import { createLiveValue } from 'visor-hud';
import { flyReward, type Place } from 'visor-hud/motion';
import { createCombatText } from 'visor-hud/world';
import type { Reward } from './data/items.ts';
import { player } from './state/player.ts';

export const combatText = createCombatText();

/** The coin on the main HUD's purse. */
export const goldCounter = createRef<HTMLImageElement>();

/** What the purse shows: the player's gold, minus the gold that is still flying. */
export const shownGold = createLiveValue(player.getState().gold);
let goldInFlight = 0;

const showGold = (): void => shownGold.set(Math.max(0, player.getState().gold - goldInFlight));
player.subscribe(showGold);

/** Flies the gold of a reward to the purse. It is only visual: call it once the reward has been granted. */
export function flyGold(reward: Reward, from: Place): void {
  const amount = reward.reduce((sum, { goods, count }) => (goods === 'coin' ? sum + count : sum), 0);
  if (amount === 0) return;
  let left = amount;
  function land(share: number): void {
    left -= share;
    goldInFlight -= share;
    showGold();
  }

  goldInFlight += amount;
  showGold();
  const flight = flyReward({
    from,
    to: goldCounter.current,
    icon: goldCounter.current ?? undefined,
    amount,
    count: Math.min(10, Math.ceil(amount / 5)),
    onArrive: ({ share }) => land(share),
  });
  // A new game stops a flight before all its coins have arrived.
  void flight.then(() => land(left));
}
