import type { ReactElement } from 'react';
import { ActionButton, Anchor, Joystick, Prompt, RadialMenu, useInputState } from 'visor-hud';
import { COOLDOWNS } from '../game/hero.ts';
import { progress, WEAPONS, type Weapon } from '../game/progress.ts';
import { game, hotkeys, stick } from '../session.ts';
import { Icon } from './assets.tsx';

const WEAPON_ITEMS = (Object.keys(WEAPONS) as Weapon[]).map((value) => ({
  value,
  label: WEAPONS[value].name,
  icon: <Icon name={value} size={48} />,
}));

function Skill({ skill, label }: { skill: 'dash' | 'nova'; label: string }): ReactElement {
  return (
    <ActionButton
      aria-label={label}
      hotkeys={hotkeys}
      action={skill}
      cooldown={() => (COOLDOWNS[skill] - game.hero.since[skill]) * 1000}
      onPress={game[skill]}
    >
      <Icon name={skill} size={44} />
    </ActionButton>
  );
}

export function Controls(): ReactElement {
  const weapon = progress((state) => state.weapon);
  const isTouch = useInputState('device') === 'touch';
  return (
    <>
      <Anchor at="bottom-left">
        <Joystick
          aria-label="Move"
          floating
          touchOnly
          value={stick}
          hotkeys={hotkeys}
          actions={{ up: 'up', down: 'down', left: 'left', right: 'right' }}
          style={{ width: 240, height: 240 }}
        />
      </Anchor>
      <Anchor at="bottom-right" offset={24}>
        <div className="skills">
          <RadialMenu
            aria-label="Weapons"
            className="weapons"
            hotkeys={hotkeys}
            action="weapons"
            items={WEAPON_ITEMS}
            onSelect={(chosen) => progress.setState({ weapon: chosen })}
          >
            <Icon name={weapon} size={44} />
          </RadialMenu>
          <Skill skill="dash" label="Dash" />
          <Skill skill="nova" label="Nova" />
        </div>
      </Anchor>
      {!isTouch && <MoveHint />}
    </>
  );
}

function MoveHint(): ReactElement {
  const isPad = useInputState('device') === 'gamepad';
  const keys = (['up', 'left', 'down', 'right'] as const).map((action) => (
    <Prompt key={action} hotkeys={hotkeys} action={action} />
  ));
  return (
    <Anchor at="bottom-left" offset={24}>
      <p className="hint">{isPad ? 'Left stick' : keys} to move</p>
    </Anchor>
  );
}
