import { addGold } from './player.ts';

/** Where the gem is in the game's world, whose centre is (0, 0). */
export const gem = { x: 0, y: 0, z: 0 };

export function collectGem() {
  addGold(10);
  gem.x = (Math.random() - 0.5) * 280;
  gem.y = (Math.random() - 0.5) * 200;
}
