import type { BrowserWork } from '../../../harness/row.ts';
import { BADGES, painterOf, parentsByPath, writeEachFrame } from './scene.ts';

interface Sum {
  count: number;
  parent: Sum | undefined;
  paint: ((count: number) => void) | undefined;
}

export default function mount(container: HTMLElement): BrowserWork {
  const sums = new Map<string | undefined, Sum>();
  const changed = new Set<Sum>();
  for (const [path, parent] of parentsByPath()) {
    sums.set(path, { count: 0, parent: sums.get(parent), paint: undefined });
  }
  const cell = '<div><span class="badge" hidden></span></div>';
  container.innerHTML = `<div class="menu">${cell.repeat(BADGES.length)}</div>`;
  container.querySelectorAll<HTMLElement>('.badge').forEach((badge, index) => {
    sums.get(BADGES[index])!.paint = painterOf(badge);
  });

  function set(path: string, count: number): void {
    const leaf = sums.get(path)!;
    const difference = count - leaf.count;
    for (let sum: Sum | undefined = leaf; sum; sum = sum.parent) {
      sum.count += difference;
      if (sum.paint) changed.add(sum);
    }
  }

  return writeEachFrame(set, (writes) => {
    writes();
    for (const sum of changed) sum.paint!(sum.count);
    changed.clear();
  });
}
