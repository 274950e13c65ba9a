import type { BrowserWork } from '../../../harness/row.ts';
import { createWriter, levelsOf, watchedPaths, type SetLeaf } from '../workload.ts';
import './scene.css';

export const LEVELS = levelsOf(10_000);
export const BADGES = watchedPaths(LEVELS);

/** For the contenders that keep their own sums. */
export function parentsByPath(): Map<string, string | undefined> {
  const parentOf = (path: string): string | undefined => path.split('/').slice(0, -1).join('/') || undefined;
  return new Map(LEVELS.flat().map((path) => [path, parentOf(path)]));
}

/** Returns the quickest way to keep a badge's element up to date. */
export function painterOf(element: HTMLElement): (count: number) => void {
  const text = element.appendChild(new Text());
  let isHidden: boolean | undefined;
  return (count) => {
    if (isHidden !== (count === 0)) element.hidden = isHidden = count === 0;
    text.data = `${count}`;
  };
}

function readBadges(): unknown {
  const badges = document.querySelectorAll<HTMLElement>('.menu > * > *');
  return Array.from(badges, (badge) => (badge.checkVisibility() ? badge.textContent : null));
}

export function writeEachFrame(set: SetLeaf, batch: (writes: () => void) => void): BrowserWork {
  const write = createWriter(LEVELS, set);
  return { step: () => batch(write), result: readBadges };
}
