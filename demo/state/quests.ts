import type { ItemId } from '../data/items.ts';
import { questAfter, type Quest } from '../data/quests.ts';
import { tables } from '../data/tables.ts';
import { grant } from './bag.ts';
import { player } from './player.ts';

/** Counts one pick-up. If that finishes the quest, pays for it and returns it. */
export function advanceQuest(goods: ItemId): Quest | undefined {
  const { finished, gathered } = player.getState().quests;
  const quest = questAfter(tables.get('quests'), finished);
  if (goods !== quest.gather) return undefined;

  if (gathered + 1 < quest.count) {
    player.setState({ quests: { finished, gathered: gathered + 1 } });
    return undefined;
  }
  player.setState({ quests: { finished: finished + 1, gathered: 0 } });
  grant(quest.reward);
  return quest;
}
