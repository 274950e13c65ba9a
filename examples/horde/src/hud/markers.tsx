// All of this reads the game's own list of enemies in each frame. None of it renders when they move.
import type { ReactElement } from 'react';
import { Anchor, useStage } from 'visor-hud';
import { Minimap, WorldMarkers } from 'visor-hud/world';
import { MAP_BOUNDS } from '../game/arena.ts';
import type { Enemy } from '../game/enemies.ts';
import { game } from '../session.ts';
import { useSettings } from './settings.tsx';

const isBoss = (enemy: Enemy): boolean => enemy.kind === 'boss';
const isElite = (enemy: Enemy): boolean => enemy.kind === 'golem';
const healthOf = (enemy: Enemy): number => enemy.health / enemy.maxHealth;

/** These keep the boss's marker clear of the widgets. */
const WIDE_MARGIN = { top: 70, right: 270, bottom: 150, left: 350 };
const TALL_MARGIN = { top: 200, right: 60, bottom: 250, left: 60 };

export function Nameplates(): ReactElement {
  const namesAll = useSettings((settings) => settings.names === 'all');
  const { width, height } = useStage();
  return (
    <>
      <WorldMarkers
        items={game.enemies}
        position={(enemy) => !isBoss(enemy) && enemy.top}
        parts={[
          { bar: (enemy) => !isElite(enemy) && healthOf(enemy), width: 24, height: 4, color: 'var(--enemy)' },
          { bar: (enemy) => isElite(enemy) && healthOf(enemy), width: 48, height: 6, color: 'var(--elite)' },
          { text: (enemy) => namesAll && !isElite(enemy) && enemy.name, y: -10, size: 11 },
          { text: (enemy) => isElite(enemy) && enemy.name, y: -13, size: 14 },
        ]}
      />
      <WorldMarkers
        items={game.enemies}
        position={(enemy) => isBoss(enemy) && enemy.top}
        offscreen="clamp"
        margin={width < height ? TALL_MARGIN : WIDE_MARGIN}
        parts={[
          { icon: () => 'crown', size: 34, when: 'clamped' },
          { bar: healthOf, y: 22, width: 40, color: 'var(--hud-accent)', when: 'clamped' },
          { text: (boss) => boss.name, y: -20, size: 20, color: 'var(--hud-accent)', when: 'onscreen' },
          { bar: healthOf, width: 150, height: 11, color: 'var(--hud-accent)', when: 'onscreen' },
        ]}
      />
    </>
  );
}

export function Radar(): ReactElement {
  const turning = useSettings((settings) => settings.isMapTurning);
  return (
    <Anchor at="top-end" offset={18}>
      <Minimap
        aria-label="Walk to a place on the map"
        image="map"
        bounds={MAP_BOUNDS}
        center={() => game.hero.top}
        heading={() => game.hero.heading}
        turning={turning}
        zoom={1.3}
        items={game.enemies}
        position={(enemy) => enemy.top}
        color={(enemy) => (isElite(enemy) ? 'var(--elite)' : 'var(--enemy)')}
        dotSize={(enemy) => (isElite(enemy) ? 4 : 2)}
        icon={(enemy) => isBoss(enemy) && 'crown'}
        iconSize={22}
        clamp={isBoss}
        onPress={game.walkTo}
      />
    </Anchor>
  );
}
