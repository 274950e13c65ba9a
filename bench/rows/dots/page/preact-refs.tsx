import { useLayoutEffect, useRef } from 'react';
import { contenderWith, tree } from './preact-tree.tsx';
import { painterOf } from './scene.ts';

export default contenderWith(function Badge({ path }) {
  const element = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => tree.node(path).subscribe(painterOf(element.current!)), [path]);
  return <span ref={element} className="badge" />;
});
