import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import 'visor-hud/styles.css';
import { startGame } from './game';
import { loadData } from './hud.ts';
import { App } from './main-hud.tsx';
import './page.css';

async function start() {
  await loadData();
  createRoot(document.getElementById('hud')!).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
  await startGame(document.getElementById('game')!);
}

void start();
