import { hud } from './hud.ts';
import { canClaimDaily } from './state/claims.ts';
import { player } from './state/player.ts';
import { startTutorial } from './state/tutorial.tsx';
import { DailyWindow, WelcomeWindow } from './windows/index.ts';
import { reportFailure } from './windows/report-failure.ts';

/** Asks a new player, once. */
export async function offerTutorial(): Promise<void> {
  if (!player.getState().needsWelcome) return;
  const result = await hud.windows.enqueue(WelcomeWindow);
  const isAnswered =
    result.status === 'closed' || (result.status === 'dismissed' && result.reason === 'back');
  if (isAnswered) player.update(() => ({ needsWelcome: false }));
  if (result.status === 'closed' && result.value) startTutorial();
}

/** Shows a returning player the day's gift. `clock.at` waits until the server has said what day it is. */
export function offerDailyGift(): void {
  hud.clock.at(0, () => {
    const { daily } = player.getState();
    if (daily.claims > 0 && canClaimDaily(daily)) void hud.windows.enqueue(DailyWindow).then(reportFailure);
  });
}
