import type { ReactNode } from 'react';
import type { Uses } from '../../protocol.ts';
import { countOf } from '../../count.ts';
import { useSession } from '../session.ts';
import { Thumbnail } from '../thumbnail.tsx';

export function UsedBy({ uses: { total, uses }, onFollow }: { uses: Uses; onFollow?(): void }): ReactNode {
  const session = useSession();
  return (
    <div className="used-by">
      <h3>{total > 0 ? `Used by ${countOf(total, 'record')}` : 'Not used by any record'}</h3>
      {uses.map((use) => (
        <button
          key={`${use.table} ${use.id}`}
          type="button"
          className="quiet"
          onClick={() => {
            onFollow?.();
            session.show({ table: use.table, record: use.id, field: use.fields[0] });
          }}
        >
          <Thumbnail record={use} /> <span className="name">{use.label || use.key}</span>
          <code className="name">
            {use.table} · {use.fields.join(', ')}
          </code>
        </button>
      ))}
    </div>
  );
}
