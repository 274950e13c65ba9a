import { useState, type ReactElement } from 'react';
import { explainRedDot, type RedDots } from '../../features/red-dots/index.ts';
import { childrenOf, type DotNode } from '../../features/red-dots/nodes.ts';
import { treeOf } from '../../features/red-dots/tree.ts';
import { CONTROL, MAX_ROWS, MUTED, Rows, Section } from './parts.tsx';
import { Why } from './why.tsx';

/** The first nodes that match, parents before their children. */
function findNodes(dots: RedDots<string>, search: string): DotNode[] {
  const found: DotNode[] = [];
  function visit(node: DotNode): void {
    if (found.length > MAX_ROWS) return;
    if (node.path.toLowerCase().includes(search.toLowerCase())) found.push(node);
    childrenOf(node).forEach(visit);
  }
  for (const node of treeOf(dots).nodes.values()) if (!node.parent) visit(node);
  return found;
}

const depthOf = (node: DotNode): number => (node.parent ? depthOf(node.parent) + 1 : 0);

export function RedDotsSection({ dots }: { dots: RedDots<string> }): ReactElement {
  const [search, setSearch] = useState('');
  const [chosen, setChosen] = useState<string>();

  function nameOf(node: DotNode): ReactElement {
    const style = {
      border: 0,
      padding: 0,
      paddingLeft: depthOf(node) * 10,
      background: 'none',
      color: 'inherit',
      font: 'inherit',
      cursor: 'pointer',
    };
    return (
      <button
        type="button"
        style={style}
        aria-expanded={node.path === chosen}
        onClick={() => setChosen(node.path === chosen ? undefined : node.path)}
      >
        {node.path}
      </button>
    );
  }

  return (
    <Section
      title="Red dots"
      render={() => (
        <>
          <div style={MUTED}>Search, then click a path to see why</div>
          <input
            type="search"
            aria-label="Search red dots"
            value={search}
            onChange={({ target }) => setSearch(target.value)}
            style={{ ...CONTROL, boxSizing: 'border-box', width: '100%' }}
          />
          <Rows
            rows={findNodes(dots, search).map((node) => [
              nameOf(node),
              dots.get(node.path),
              node.path === chosen && <Why explanation={explainRedDot(dots, chosen)} />,
            ])}
          />
        </>
      )}
    />
  );
}
