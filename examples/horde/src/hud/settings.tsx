import type { ReactElement } from 'react';
import {
  BindingField,
  Button,
  ChoiceGroup,
  defineWindow,
  Slider,
  Stepper,
  Tabs,
  Toggle,
  useHotkey,
  WindowPanel,
} from 'visor-hud';
import { create } from 'zustand';
import { MAX_ENEMIES } from '../game/game.ts';
import { game, hotkeys } from '../session.ts';

export const useSettings = create(() => ({ names: 'elites', isMapTurning: false, uiScale: 1 }));

const NAME_CHOICES = [
  { value: 'elites', label: 'Elites' },
  { value: 'all', label: 'Everyone' },
];
const ACTIONS = [
  ['dash', 'Dash'],
  ['nova', 'Nova'],
  ['weapons', 'Weapons'],
  ['upgrades', 'Upgrades'],
] as const;
const MOVES = [
  ['up', 'Move up'],
  ['down', 'Move down'],
  ['left', 'Move left'],
  ['right', 'Move right'],
] as const;

function GameSettings(): ReactElement {
  const { names, isMapTurning, uiScale } = useSettings();
  const { setState } = useSettings;
  return (
    <>
      <Stepper
        label="Enemies"
        min={500}
        max={MAX_ENEMIES}
        step={500}
        defaultValue={game.enemies.length}
        onValueChange={game.setEnemyCount}
      />
      <ChoiceGroup
        label="Names"
        options={NAME_CHOICES}
        value={names}
        onValueChange={(chosen) => setState({ names: chosen })}
      />
      <Slider
        label="HUD size"
        min={80}
        max={120}
        step={5}
        defaultValue={Math.round(uiScale * 100)}
        format={(percent) => `${percent}%`}
        onValueCommit={(percent) => setState({ uiScale: percent / 100 })}
      />
      <Toggle
        label="Turn the map"
        checked={isMapTurning}
        onCheckedChange={(isOn) => setState({ isMapTurning: isOn })}
      />
    </>
  );
}

const ControlSettings = (): ReactElement => (
  <>
    {ACTIONS.map(([action, label]) => (
      <BindingField key={action} hotkeys={hotkeys} action={action} label={label} />
    ))}
    {MOVES.map(([action, label]) => (
      <BindingField key={action} hotkeys={hotkeys} action={action} label={label} device="keyboard" />
    ))}
    <Button onClick={() => hotkeys.restoreDefaults()}>Restore defaults</Button>
  </>
);

export const SettingsWindow = defineWindow({
  id: 'settings',
  modal: true,
  pausesGame: true,
  closeOnBackdrop: true,
  component: function Settings({ win }) {
    useHotkey(hotkeys, 'settings', () => win.dismiss());
    return (
      <WindowPanel title="Settings" className="settings">
        <Tabs
          aria-label="Settings"
          tabs={[
            { value: 'game', label: 'Game', content: <GameSettings /> },
            { value: 'controls', label: 'Controls', content: <ControlSettings /> },
          ]}
        />
      </WindowPanel>
    );
  },
});
