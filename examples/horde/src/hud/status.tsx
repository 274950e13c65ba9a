import type { ReactElement } from 'react';
import { Anchor, Button, LiveText, Panel, ProgressBar, Prompt, RedDot, useHotkey } from 'visor-hud';
import { progress } from '../game/progress.ts';
import { game, hotkeys, hud } from '../session.ts';
import { Icon } from './assets.tsx';
import { SettingsWindow } from './settings.tsx';
import { UpgradesWindow } from './upgrades.tsx';

const MENUS = {
  upgrades: { label: 'Upgrades', window: UpgradesWindow },
  settings: { label: 'Settings', window: SettingsWindow },
};

function MenuButton({ menu }: { menu: keyof typeof MENUS }): ReactElement {
  const open = (): void => void hud.windows.open(MENUS[menu].window);
  useHotkey(hotkeys, menu, open);
  return (
    <RedDot path={menu} variant="count">
      <Button aria-label={MENUS[menu].label} onClick={open}>
        <Icon name={menu} size={24} />
        <Prompt hotkeys={hotkeys} action={menu} />
      </Button>
    </RedDot>
  );
}

export function Status(): ReactElement {
  const level = progress((state) => state.level);
  const { hero, enemies } = game;
  return (
    <Anchor at="top-start" offset={16}>
      <Panel className="status">
        <ProgressBar aria-label="Experience" shape="ring" value={() => hero.experience}>
          {level}
        </ProgressBar>
        <ProgressBar
          aria-label="Health"
          className="health"
          value={() => hero.health}
          max={() => hero.maxHealth}
          trail
        >
          <LiveText value={() => Math.max(0, Math.ceil(hero.health))} />
        </ProgressBar>
        <p>
          <span>
            <LiveText value={() => hero.kills} format={formatCount} /> slain
          </span>
          <span>
            <LiveText value={() => enemies.length} format={formatCount} /> enemies
          </span>
        </p>
      </Panel>
      <nav className="menus">
        <MenuButton menu="upgrades" />
        <MenuButton menu="settings" />
      </nav>
    </Anchor>
  );
}

const formatCount = (count: number): string => count.toLocaleString();
