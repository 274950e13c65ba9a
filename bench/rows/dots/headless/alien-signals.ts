import { computed, effect, endBatch, signal, startBatch } from 'alien-signals';
import { buildTree } from '../workload.ts';
import { contenderFor, skipFirst } from './work.ts';

export default contenderFor((levels) => {
  const tree = buildTree<ReturnType<typeof signal<number>>, () => number>(levels, {
    leaf: () => signal(0),
    sum: (children) => computed(() => children.reduce((total, child) => total + child(), 0)),
  });
  return {
    set: (path, count) => tree.leaf(path)(count),
    watch(path, listener) {
      const node = tree.node(path);
      const hear = skipFirst(listener);
      effect(() => hear(node()));
    },
    batch(writes) {
      startBatch();
      writes();
      endBatch();
    },
  };
});
