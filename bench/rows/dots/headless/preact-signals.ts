import { batch, effect } from '@preact/signals-core';
import { preactNodes } from '../primitives.ts';
import { buildTree } from '../workload.ts';
import { contenderFor, skipFirst } from './work.ts';

export default contenderFor((levels) => {
  const tree = buildTree(levels, preactNodes);
  return {
    set: (path, count) => void (tree.leaf(path).value = count),
    watch(path, listener) {
      const node = tree.node(path);
      const hear = skipFirst(listener);
      effect(() => hear(node.value));
    },
    batch,
  };
});
