import type { ReactNode } from 'react';
import type { TableSummary } from '../protocol.ts';
import { countOf } from '../count.ts';
import { Glyph } from './glyph.tsx';
import { useSession } from './session.ts';

/** The tables, under their modules or folders. */
export function Categories({
  tables,
  current,
}: {
  tables: readonly TableSummary[];
  current?: string;
}): ReactNode {
  const session = useSession();
  const categories = Array.from(new Set(tables.map(({ category }) => category))).sort();
  return (
    <nav aria-label="Tables">
      {categories.map((category) => (
        <details key={category} open>
          <summary>{category || 'Tables'}</summary>
          {tables
            .filter((table) => table.category === category)
            .map(({ id, name, comment, size, errors, isUnsaved, isReadOnly }) => (
              <button
                key={id}
                title={comment}
                aria-current={id === current}
                onClick={() => session.openTable(id)}
              >
                <span className="name">{name}</span>
                {isUnsaved && <span className="dot" role="img" aria-label="Unsaved" />}
                {isReadOnly && <Glyph name="lock" />}
                {errors > 0 && (
                  <span className="badge" title={countOf(errors, 'error')}>
                    {errors}
                  </span>
                )}
                <small>{size.toLocaleString('en')}</small>
              </button>
            ))}
        </details>
      ))}
    </nav>
  );
}
