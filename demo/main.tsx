import '@fontsource-variable/fredoka';
import 'visor-hud/styles.css';
import './theme.css';
import './widgets.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { AssetsProvider, TablesProvider } from 'visor-hud';
import { LocalizationProvider } from 'visor-hud/i18n';
import { App } from './app.tsx';
import { assets } from './art.ts';
import { driveBadges } from './badges.ts';
import { tables } from './data/tables.ts';
import { createGame } from './game/create-game.ts';
import { hud } from './hud.ts';
import { l10n } from './localization.ts';
import { canClaimDaily } from './state/claims.ts';
import { player } from './state/player.ts';
import { DailyWindow } from './windows/index.ts';

await Promise.all([l10n.loadPacks(), tables.preload()]);
await createGame(document.getElementById('game')!);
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

// A returning player is offered the day's gift, once the server has said what day it is.
await hud.clock.sync();
if (player.getState().daily.claims > 0 && canClaimDaily()) void hud.windows.enqueue(DailyWindow);
