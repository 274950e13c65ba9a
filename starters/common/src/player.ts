import { create } from 'zustand';
import { hud, tables } from './hud.ts';

export const usePlayer = create(() => ({ gold: 0 }));

export function addGold(amount: number) {
  const gold = usePlayer.getState().gold + amount;
  usePlayer.setState({ gold });
  // A badge on "shop" shows whatever is under that path.
  for (const item of tables.get('item').rows) hud.redDots.set(`shop/${item.id}`, item.price <= gold);
}
