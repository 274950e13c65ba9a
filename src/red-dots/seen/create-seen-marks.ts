import { HudError, quote } from '../../core/hud-error.ts';
import { undoAll } from '../../core/listen.ts';
import { explainIn } from '../explain.ts';
import { unmaskedCount } from '../overlays.ts';
import { treeOf } from '../tree.ts';
import type { RedDotPath } from '../types.ts';
import { checkPath } from '../writes.ts';
import { openAccountMarks, type AccountMarks } from './account-marks.ts';
import { MAX_MARKS, PERIODS, type Mark } from './mark-file.ts';
import type { SeenMarks, SeenMarksHost, SeenMarksOptions, SeenUntil } from './types.ts';

const refusal = (message: string): HudError => new HudError('red-dot-seen', message);

/** Lets the player put dots out by looking, and remembers that for each account. */
export function createSeenMarks<Path extends string = RedDotPath>(
  hud: SeenMarksHost<string>,
  { key = 'visor:seen', dots }: SeenMarksOptions<Path> = {},
): SeenMarks<Path> {
  const tree = treeOf(dots ?? hud.redDots);
  const versions = new Map<string, string>();
  let { account } = hud;
  let marks: AccountMarks | undefined = open();

  function open(): AccountMarks {
    return openAccountMarks(tree, hud, account === undefined ? key : `${key}@${account}`, versions);
  }

  function switchAccount(): void {
    // Two players without an account name share a key, so the first one's marks have to go.
    marks?.close({ erase: account === undefined && hud.account === undefined });
    account = hud.account;
    marks = open();
  }

  // A mark on the parent's sum would miss a new mail that arrives as another is read.
  function markLitLeaves(path: string): Mark[] {
    // The player is looking at the game's data, which the rules may not have caught up with.
    if (tree.driver) tree.flush();
    const { lit } = explainIn(tree, path);
    if (lit.length > MAX_MARKS) {
      throw refusal(
        `${quote(path)} has ${lit.length} lit leaves, and ${MAX_MARKS} can be marked. Count them in one leaf.`,
      );
    }
    return lit.map((leaf) => ({
      path: leaf.path,
      until: 'rise',
      count: unmaskedCount(tree.nodes.get(leaf.path)),
    }));
  }

  function marksFor(path: string, until: SeenUntil): Mark[] {
    if (until === 'rise') return markLitLeaves(path);
    if (until === 'forever') return [{ path, until }];
    if (until === 'version') {
      const version = versions.get(path);
      if (version === undefined) throw refusal(`${quote(path)} has no version yet. Call setVersion first.`);
      return [{ path, until, version }];
    }
    if (PERIODS.includes(until)) return [{ path, until, at: hud.clock.now() }];
    throw refusal(`No mark lasts until ${quote(until)}. Pass rise, version, day, week, month or forever.`);
  }

  function dispose(): void {
    stop();
    marks?.close();
    marks = undefined;
  }

  let stop = hud.onReset(switchAccount);
  // On a HUD that is already disposed, this calls back at once.
  stop = undoAll(stop, hud.onDispose(dispose));

  return {
    dismiss(path, until = 'rise') {
      checkPath(tree, path);
      for (const mark of marksFor(path, until)) marks?.set(mark.path, mark);
    },
    setVersion(path, version) {
      checkPath(tree, path);
      if (typeof version !== 'string' && !Number.isFinite(version)) {
        throw refusal(`${quote(version)} is no version for ${quote(path)}. Pass a string or a number.`);
      }
      versions.set(path, String(version));
      marks?.review(path);
    },
    restore(path) {
      checkPath(tree, path);
      for (const marked of marks?.paths() ?? []) {
        if (marked === path || marked.startsWith(path + tree.options.separator))
          marks?.set(marked, undefined);
      }
    },
    dispose,
  };
}
