import { Anchor } from 'visor-hud';
import { useLocalization } from 'visor-hud/i18n';
import { CombatTextLayer } from 'visor-hud/motion';
import { combatText, goldCounter } from '../effects.ts';
import { useWorld } from '../state/world.ts';
import { Purse } from '../widgets/purse.tsx';
import { Chat } from './chat.tsx';
import { Menu } from './menu.tsx';
import { Nameplates } from './nameplates.tsx';
import { QuestMarker, QuestTracker } from './quest-tracker.tsx';
import { Skill } from './skill.tsx';
import { Tutorial } from './tutorial.tsx';
import { Vitals } from './vitals.tsx';
import './main-hud.css';

const MARGIN = 18;

/** Only its controls and the parts marked `data-hud-solid` take the pointer. The rest goes to the game. */
export function MainHud() {
  const world = useWorld();
  const { direction } = useLocalization();
  const [start, end] = direction === 'rtl' ? (['right', 'left'] as const) : (['left', 'right'] as const);

  return (
    <>
      {world && <Nameplates world={world} />}
      {world && <QuestMarker world={world} />}
      <CombatTextLayer combatText={combatText} />
      <Anchor at={`top-${start}`} offset={MARGIN} className="corner">
        <Vitals />
        <QuestTracker />
      </Anchor>
      <Anchor at={`top-${end}`} offset={MARGIN} className="corner corner-end wealth">
        <Purse coinRef={goldCounter} />
        <Tutorial />
      </Anchor>
      <Anchor at={`bottom-${end}`} offset={MARGIN} className="corner corner-end actions">
        {world && <Skill world={world} />}
        <Menu />
      </Anchor>
      <Anchor at={`bottom-${start}`} offset={MARGIN} className="corner talk">
        <Chat />
      </Anchor>
    </>
  );
}
