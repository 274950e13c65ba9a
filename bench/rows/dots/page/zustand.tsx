import type { ReactElement } from 'react';
import { create } from 'zustand';
import type { BrowserWork } from '../../../harness/row.ts';
import { Menu, renderCount, show, type BadgeProps } from './menu.tsx';
import { LEVELS, parentsByPath, writeEachFrame } from './scene.ts';

// Kinder than zustand's docs: the counts are changed in place, as a copy of 11,111 would cost more than the rest.
const counts = new Map(LEVELS.flat().map((path) => [path, 0]));
const useCounts = create(() => ({ counts }));
const parents = parentsByPath();

function Badge({ path }: BadgeProps): ReactElement {
  return renderCount(useCounts((state) => state.counts.get(path)!));
}

function set(leaf: string, count: number): void {
  const difference = count - counts.get(leaf)!;
  for (let path: string | undefined = leaf; path; path = parents.get(path)) {
    counts.set(path, counts.get(path)! + difference);
  }
}

export default function mount(container: HTMLElement): BrowserWork {
  show(container, <Menu badge={Badge} />);
  return writeEachFrame(set, (writes) => {
    writes();
    useCounts.setState({ counts });
  });
}
