import { undoAll } from '../../core/listen.ts';
import { unmaskedCount } from '../overlays.ts';
import type { Tree } from '../tree.ts';

/**
 * Reports each change in a node's count, hidden or not. The zero before the game's data has loaded is no
 * change, and neither is the zero after a reset. Returns the function that stops it.
 *
 * @param known The count that needs no report.
 */
export function followCount(
  tree: Tree,
  path: string,
  known: number,
  onChange: (count: number) => void,
): () => void {
  return undoAll(
    tree.resets.add(() => (known = 0)),
    tree.observe(path, () => {
      const count = unmaskedCount(tree.nodes.get(path));
      if (count !== known) onChange((known = count));
    }),
  );
}
