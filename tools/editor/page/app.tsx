import { useState, type ReactNode } from 'react';
import { Categories } from './categories.tsx';
import { FormulaDialog } from './dialogs/formula-dialog.tsx';
import { RecordForm } from './form/record-form.tsx';
import { GlyphButton } from './glyph.tsx';
import { Banners, Notice } from './notices.tsx';
import { Problems } from './problems.tsx';
import { useSessionState } from './session.ts';
import { TablePane } from './table-pane.tsx';
import { Toolbar } from './toolbar.tsx';

export function App(): ReactNode {
  const overview = useSessionState((state) => state.overview);
  const current = useSessionState(({ query }) => query.table);
  const [hasPanel, setHasPanel] = useState(() => matchMedia('(min-width: 1000px)').matches);
  if (!overview) return <Banners />;
  const table = overview.tables.find(({ id }) => id === current);
  return (
    <>
      <Toolbar overview={overview} />
      <Banners />
      <div className="panes">
        <Categories tables={overview.tables} current={current} />
        <main>
          {table ? (
            <TablePane key={table.id} table={table}>
              <GlyphButton
                glyph="panel"
                label="Side panel"
                aria-pressed={hasPanel}
                onClick={() => setHasPanel(!hasPanel)}
              />
            </TablePane>
          ) : (
            <p className="empty">
              {current ? `The table ${current} could not be read.` : 'No table could be read.'} See the
              problems below.
            </p>
          )}
        </main>
        {table && hasPanel && <RecordForm />}
      </div>
      <Problems overview={overview} />
      <Notice />
      <FormulaDialog />
    </>
  );
}
