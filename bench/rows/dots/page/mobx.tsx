import { runInAction } from 'mobx';
import { observer } from 'mobx-react-lite';
import type { BrowserWork } from '../../../harness/row.ts';
import { mobxNodes } from '../primitives.ts';
import { buildTree } from '../workload.ts';
import { Menu, renderCount, show, type BadgeProps } from './menu.tsx';
import { LEVELS, writeEachFrame } from './scene.ts';

const tree = buildTree(LEVELS, mobxNodes);
const Badge = observer(({ path }: BadgeProps) => renderCount(tree.node(path).get()));

export default function mount(container: HTMLElement): BrowserWork {
  show(container, <Menu badge={Badge} />);
  return writeEachFrame((path, count) => tree.leaf(path).set(count), runInAction);
}
