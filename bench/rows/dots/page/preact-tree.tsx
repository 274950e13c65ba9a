import { batch } from '@preact/signals-core';
import type { ComponentType } from 'react';
import type { BrowserContender } from '../../../harness/row.ts';
import { preactNodes } from '../primitives.ts';
import { buildTree } from '../workload.ts';
import { Menu, show, type BadgeProps } from './menu.tsx';
import { LEVELS, writeEachFrame } from './scene.ts';

export const tree = buildTree(LEVELS, preactNodes);

export function contenderWith(badge: ComponentType<BadgeProps>): BrowserContender {
  return (container) => {
    show(container, <Menu badge={badge} />);
    return writeEachFrame((path, count) => void (tree.leaf(path).value = count), batch);
  };
}
