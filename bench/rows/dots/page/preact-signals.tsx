import { useSignals } from '@preact/signals-react/runtime';
import { renderCount } from './menu.tsx';
import { contenderWith, tree } from './preact-tree.tsx';

export default contenderWith(function Badge({ path }) {
  useSignals();
  return renderCount(tree.node(path).value);
});
