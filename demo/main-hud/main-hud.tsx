import { Text } from 'visor-hud/i18n';
import { usePlayer } from '../state/player.ts';
import { Purse } from '../widgets/purse.tsx';
import { Menu } from './menu.tsx';
import { QuestTracker } from './quest-tracker.tsx';
import { Vitals } from './vitals.tsx';
import './main-hud.css';

/** Only its buttons and the parts marked `data-hud-solid` take the pointer. The rest goes to the game. */
export function MainHud() {
  const isNewcomer = usePlayer(({ quests }) => quests.finished + quests.gathered === 0);
  return (
    <div className="main-hud">
      <Vitals />
      <Purse />
      <QuestTracker />
      {isNewcomer && (
        <p className="hint plate">
          <span className="hint-keys">
            <Text id="hint.keys" />
          </span>
          <span className="hint-touch">
            <Text id="hint.touch" />
          </span>
        </p>
      )}
      <Menu />
    </div>
  );
}
