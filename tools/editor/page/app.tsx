import { useState, type ReactNode } from 'react';
import type { TableSummary } from '../form-protocol.ts';
import { Categories } from './categories.tsx';
import { call } from './client.ts';
import { Glyph } from './glyph.tsx';
import { KeyDialog } from './key-dialog.tsx';
import { Banners, Notice } from './notices.tsx';
import { Problems } from './problems.tsx';
import { RecordForm } from './record-form.tsx';
import { RecordList } from './record-list.tsx';
import { useSession, useSessionState } from './session.ts';
import { Toolbar } from './toolbar.tsx';

function TablePane({ table, selected }: { table: TableSummary; selected: number }): ReactNode {
  const session = useSession();
  const [isAdding, setAdding] = useState(false);
  return (
    <section className="table-pane" aria-label={table.name}>
      <div className="table-title">
        <h2 title={table.comment}>{table.name}</h2>
        {table.canAdd && (
          <button onClick={() => setAdding(true)}>
            <Glyph name="add" /> New
          </button>
        )}
      </div>
      <RecordList
        table={table.id}
        selected={selected}
        onChoose={({ index }) => session.show({ table: table.id, index })}
      />
      {isAdding && (
        <KeyDialog
          title={`New record in ${table.name}`}
          table={table.id}
          create={(key) => call('add', { table: table.id, key })}
          onClose={() => setAdding(false)}
        />
      )}
    </section>
  );
}

export function App(): ReactNode {
  const overview = useSessionState((state) => state.overview);
  const address = useSessionState((state) => state.address);
  const record = useSessionState((state) => state.record);
  if (!overview) return <Banners />;
  const table = overview.tables.find(({ id }) => id === address?.table);
  return (
    <>
      <Toolbar overview={overview} />
      <Banners />
      <div className="panes">
        <Categories tables={overview.tables} current={table?.id} />
        {table && <TablePane key={table.id} table={table} selected={address!.index} />}
        <main>
          {table && record ? (
            <RecordForm record={record} canAdd={table.canAdd} />
          ) : (
            <p className="empty">
              {table ? 'This table has no records.' : 'No table could be read. See the problems below.'}
            </p>
          )}
        </main>
      </div>
      <Problems overview={overview} />
      <Notice />
    </>
  );
}
