import { Anchor } from 'visor-hud';
import { CombatTextLayer } from 'visor-hud/world';
import { combatText, goldCounter } from '../effects.ts';
import { useWorld } from '../state/world.ts';
import { Purse } from '../widgets/purse.tsx';
import { Chat } from './chat.tsx';
import { Help } from './help.tsx';
import { Menu } from './menu.tsx';
import { Nameplates, Speech } from './nameplates.tsx';
import { QuestMarker, QuestTracker } from './quest-tracker.tsx';
import { Skill } from './skill.tsx';
import { Vitals } from './vitals.tsx';
import { WalkStick } from './walk-stick.tsx';
import { WorldMap } from './world-map.tsx';
import './main-hud.css';

const MARGIN = 18;

/** Only its controls and the parts marked `data-hud-solid` take the pointer. The rest goes to the game. */
export function MainHud() {
  const world = useWorld();

  return (
    <>
      {world && <Nameplates world={world} />}
      {world && <Speech world={world} />}
      <CombatTextLayer combatText={combatText} />
      <Anchor at="top-start" offset={MARGIN} className="corner">
        <Vitals />
        <QuestTracker />
      </Anchor>
      <Anchor at="top-end" offset={MARGIN} className="corner corner-end wealth">
        <Purse coinRef={goldCounter} />
        {world && <WorldMap world={world} />}
        <Help />
      </Anchor>
      {/* After the minimap, which would cover it. */}
      {world && <QuestMarker world={world} />}
      <Anchor at="bottom-end" offset={MARGIN} className="corner corner-end actions">
        {world && <Skill world={world} />}
        <Menu />
      </Anchor>
      <Anchor at="bottom-start" offset={MARGIN} className="corner talk">
        <WalkStick />
        <Chat />
      </Anchor>
    </>
  );
}
