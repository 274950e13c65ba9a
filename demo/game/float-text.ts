import { combatText } from '../effects.ts';
import { above, type Point } from './map.ts';

/** A number that rises from someone's head, and stays at that place in the world as the camera moves. */
export function floatText(target: Point, amount: number, kind: 'hit' | 'crit' | 'hurt' | 'heal'): void {
  combatText.show(amount, { world: above(target, 70) }, { kind, target });
}
