// React Facet's core asks for React 18 but uses only public hooks, so package.json lets it have ours.
// Its own renderer, with `fast-text`, is tied to an older React, so the badge writes through a ref.
import {
  batch,
  createFacet,
  defaultEqualityCheck,
  mapFacetsCached,
  useFacetLayoutEffect,
} from '@react-facet/core';
import type { Facet, WritableFacet } from '@react-facet/core';
import { useRef, type ReactElement } from 'react';
import type { BrowserWork } from '../../../harness/row.ts';
import { buildTree } from '../workload.ts';
import { Menu, show, type BadgeProps } from './menu.tsx';
import { LEVELS, painterOf, writeEachFrame } from './scene.ts';

const add = (...counts: number[]): number => counts.reduce((total, count) => total + count, 0);

const tree = buildTree<WritableFacet<number>, Facet<number>>(LEVELS, {
  leaf: () => createFacet({ initialValue: 0 }),
  sum: (children) => mapFacetsCached(children, add, defaultEqualityCheck),
});

function Badge({ path }: BadgeProps): ReactElement {
  const element = useRef<HTMLSpanElement>(null);
  const paint = useRef<(count: number) => void>(undefined);
  useFacetLayoutEffect(
    (count) => (paint.current ??= painterOf(element.current!))(count),
    [],
    [tree.node(path)],
  );
  return <span ref={element} className="badge" />;
}

export default function mount(container: HTMLElement): BrowserWork {
  show(container, <Menu badge={Badge} />);
  return writeEachFrame((path, count) => tree.leaf(path).set(count), batch);
}
