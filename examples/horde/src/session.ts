// The game, the HUD, and what each tells the other.
import { createHotkeys, createHud, createLiveValue, enableNavigation, showAlert } from 'visor-hud';
import { createCombatText } from 'visor-hud/world';
import { createGame } from './game/game.ts';
import { progress } from './game/progress.ts';

export const hud = createHud();
export const combatText = createCombatText({ max: 300 });
export const stick = createLiveValue({ x: 0, y: 0 });

export const hotkeys = createHotkeys(
  hud,
  {
    up: { key: 'KeyW' },
    down: { key: 'KeyS' },
    left: { key: 'KeyA' },
    right: { key: 'KeyD' },
    dash: { key: 'Space', button: 'A' },
    nova: { key: 'KeyE', button: 'X' },
    weapons: { key: 'KeyQ', button: 'LB' },
    upgrades: { key: 'KeyU', button: 'Y' },
    settings: { key: 'KeyO', button: 'Start' },
    focusHud: { button: 'Select' },
  },
  { storageKey: 'horde:hotkeys' },
);
hotkeys.on('focusHud', enableNavigation(hud).enter);

export const game = createGame({
  onHit: (enemy, damage, isCritical) =>
    combatText.show(damage, { world: enemy.top }, { kind: isCritical ? 'crit' : 'damage', target: enemy }),
  onHurt: (hero, damage) => combatText.show(-damage, { world: hero.top }, { kind: 'hurt', target: hero }),
  onLevel: (hero) => combatText.show('Level up!', { world: hero.top }, { kind: 'heal' }),
  onBossSlain: ({ name }) => hud.toasts.show(`${name} has fallen. A stronger one rises.`),
  onDefeat: () => void offerRestart(),
});

async function offerRestart(): Promise<void> {
  const message = `You slew ${game.hero.kills.toLocaleString()} of the horde.`;
  await showAlert(hud, { title: 'Your lantern went out', message });
  game.restart();
}

progress.subscribe(({ points }) => hud.redDots.set('upgrades', points));
hud.redDots.set('upgrades', progress.getState().points);
