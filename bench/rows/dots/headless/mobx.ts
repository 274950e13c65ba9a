import { reaction, runInAction } from 'mobx';
import { mobxNodes } from '../primitives.ts';
import { buildTree } from '../workload.ts';
import { contenderFor } from './work.ts';

export default contenderFor((levels) => {
  const tree = buildTree(levels, mobxNodes);
  return {
    set: (path, count) => tree.leaf(path).set(count),
    watch(path, listener) {
      const node = tree.node(path);
      reaction(() => node.get(), listener);
    },
    batch: runInAction,
  };
});
