import '@fontsource-variable/fredoka';
import 'visor-hud/styles.css';
import './theme.css';
import './widgets.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { AssetsProvider, createLoadingProgress, TablesProvider } from 'visor-hud';
import { LocalizationProvider } from 'visor-hud/i18n';
import { App } from './app.tsx';
import { assets } from './art.ts';
import { driveBadges } from './badges.ts';
import { tables } from './data/tables.ts';
import { createGame } from './game/create-game.ts';
import { offerDailyGift, offerTutorial } from './greeting.ts';
import { hud } from './hud.ts';
import { l10n } from './localization.ts';
import { onNewGame } from './state/player.ts';

async function load(): Promise<void> {
  const [texts] = await Promise.all([l10n.loadPacks(), tables.preload()]);
  if (texts.status === 'failed') throw texts.error;
  await createGame(document.getElementById('game')!);
}

// The bar is part of the page, so that it shows before any script has arrived.
const bar = document.querySelector<HTMLProgressElement>('#loading')!;
const progress = createLoadingProgress([tables, l10n]);
progress.subscribe(() => (bar.value = progress.get()));
try {
  await progress.track(load());
} catch (error) {
  document.getElementById('load-failure')!.hidden = false;
  throw error;
} finally {
  progress.dispose();
  bar.remove();
}
driveBadges();

createRoot(document.getElementById('hud')!).render(
  <StrictMode>
    <LocalizationProvider localization={l10n}>
      <TablesProvider tables={tables}>
        <AssetsProvider assets={assets}>
          <App />
        </AssetsProvider>
      </TablesProvider>
    </LocalizationProvider>
  </StrictMode>,
);

onNewGame(() => {
  // Closes every window and toast, brings back the badges that were seen, and forgets the tutorial.
  hud.reset();
  void offerTutorial();
});

void offerTutorial();
offerDailyGift();
