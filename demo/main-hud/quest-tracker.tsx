import { ProgressBar, useTable, WorldAnchor } from 'visor-hud';
import { questAfter, type Quest } from '../data/quests.ts';
import { above, type Point } from '../game/map.ts';
import { usePlayer } from '../state/player.ts';
import type { World } from '../state/world.ts';
import { Icon } from '../widgets/icon.tsx';

export const useQuest = (): Quest =>
  questAfter(
    useTable('quests')!,
    usePlayer((state) => state.quests.finished),
  );

export function QuestTracker() {
  const { task, count } = useQuest();
  const gathered = usePlayer((state) => state.quests.gathered);
  return (
    <div className="quest plate" data-hud-solid>
      <Icon name="scroll" />
      <span>{task}</span>
      <ProgressBar aria-label={task} value={gathered} max={count}>
        {gathered} / {count}
      </ProgressBar>
    </div>
  );
}

/** Hangs over the nearest thing that the quest wants. If that is out of sight, it points there from the edge. */
export function QuestMarker({ world }: { world: World }) {
  const { gather } = useQuest();

  function locate(): Point | undefined {
    const loot = world.nearest(gather);
    return loot && above(loot, 76);
  }

  return (
    <WorldAnchor
      space="world"
      point={locate}
      offscreen="clamp"
      margin={110}
      pivot="center"
      className="quest-marker"
    >
      <Icon name={gather} />
    </WorldAnchor>
  );
}
