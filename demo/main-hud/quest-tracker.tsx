import { useLocalization } from 'visor-hud/i18n';
import { questAfter } from '../data/quests.ts';
import { usePlayer } from '../state/player.ts';
import { Icon } from '../widgets/icon.tsx';
import { Meter } from '../widgets/meter.tsx';

export function QuestTracker() {
  const { t } = useLocalization();
  const { finished, gathered } = usePlayer((state) => state.quests);
  const { gather, count } = questAfter(finished);
  const task = t(`quest.${gather}`, { count });
  return (
    <div className="quest plate" data-hud-solid>
      <Icon name="scroll" />
      <span>{task}</span>
      <Meter label={task} value={gathered} max={count} />
    </div>
  );
}
