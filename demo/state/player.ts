import { useStore } from 'zustand';
import { persist } from 'zustand/middleware';
import { createStore } from 'zustand/vanilla';
import type { ItemId } from '../data/items.ts';

export interface Player {
  name: string;
  gold: number;
  bag: Record<ItemId, number>;
  /** The places of the bag, as the player last arranged them. */
  layout: readonly (ItemId | null)[];
  claimedMails: readonly string[];
  daily: { claims: number; lastClaimAt: number | null };
  quests: { finished: number; gathered: number };
}

const NEW_PLAYER: Player = {
  name: 'Robin',
  gold: 120,
  bag: { apple: 2, potion: 1 },
  layout: [],
  claimedMails: [],
  daily: { claims: 0, lastClaimAt: null },
  quests: { finished: 0, gathered: 0 },
};

/** The saved game. Phaser writes to it, and the HUD and the red-dot rules read it. */
export const player = createStore(persist(() => NEW_PLAYER, { name: 'emberglade:player' }));

export const usePlayer = <Slice>(select: (state: Player) => Slice): Slice => useStore(player, select);

export const startOver = (): void => void player.setState(NEW_PLAYER);
