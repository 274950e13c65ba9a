import { useCallback, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useStore } from 'zustand';
import type { Column, Selection, TableSummary } from '../protocol.ts';
import { ColumnChart } from './chart.tsx';
import { CalculateDialog } from './dialogs/calculate-dialog.tsx';
import { DeleteDialog } from './dialogs/delete-dialog.tsx';
import { KeyDialog } from './dialogs/key-dialog.tsx';
import { Picker } from './dialogs/picker.tsx';
import { FilterBox, Languages } from './filters.tsx';
import { FindBar } from './find-bar.tsx';
import { Glyph, GlyphButton } from './glyph.tsx';
import { createCommands } from './grid/commands.ts';
import { mountGrid } from './grid/mount-grid.ts';
import { createSheet, type Target } from './grid/sheet.ts';
import { useSession } from './session.ts';
import { useShortcut } from './shortcuts.ts';
import { StatusBar } from './status-bar.tsx';

/** `children` are more buttons for the tool bar. */
export function TablePane({ table, children }: { table: TableSummary; children: ReactNode }): ReactNode {
  const session = useSession();
  const [sheet] = useState(() => createSheet(session, table.id));
  const [commands] = useState(() => createCommands(session, sheet));
  const [dialog, setDialog] = useState<ReactNode>();
  const [hasChart, setHasChart] = useState(false);
  /** A new object each time that the bar is asked for, so that it takes the focus again. */
  const [finding, setFinding] = useState<{ canReplace: boolean }>();
  const container = useRef<HTMLDivElement>(null);
  const input = useRef<HTMLTextAreaElement>(null);
  const filterBox = useRef<HTMLInputElement>(null);
  const record = useStore(sheet.store, ({ cursor, isCursorGone }) =>
    isCursorGone ? undefined : cursor.record,
  );
  const column = useStore(sheet.store, ({ rows, cursor }) => rows?.columns[cursor.column]);
  const focusGrid = (): void => input.current!.focus();
  const close = (): void => setDialog(undefined);

  /** The dialog opens before the selection is known, so that it gets the very next key. */
  const calculate = useCallback(
    (operator: string): void => {
      const { height, width } = sheet.area()!;
      const selection = commands.selection();
      selection.catch((error: Error) => session.complain(error.message));
      input.current!.focus();
      flushSync(() =>
        setDialog(
          <CalculateDialog
            selection={selection}
            size={height * width}
            operator={operator}
            onClose={() => setDialog(undefined)}
          />,
        ),
      );
    },
    [session, sheet, commands],
  );

  useLayoutEffect(() => {
    function onPick(target: Target): void {
      setDialog(
        <Picker
          column={target.column}
          text={target.text}
          chosen={target.draft ? undefined : target.cell?.chosen}
          onPick={(text) => commands.setCell(target, text)}
          onClose={() => setDialog(undefined)}
        />,
      );
    }
    function onFilter({ id, control }: Column): void {
      const { filter = '' } = session.store.getState().query;
      const name = /[\s"]/.test(id) ? `"${id}"` : id;
      filterBox.current!.value = `${filter} ${name}${control.kind === 'number' ? '>' : ':'}`.trimStart();
      filterBox.current!.focus();
    }
    input.current!.focus();
    return mountGrid({
      container: container.current!,
      input: input.current!,
      session,
      sheet,
      commands,
      onPick,
      onFilter,
      onCalculate: calculate,
    });
  }, [session, sheet, commands, calculate]);

  useShortcut((letter, event) => {
    if (!/^[fh]$/.test(letter) || (event.target as Element).closest('dialog')) return;
    event.preventDefault();
    setFinding({ canReplace: letter === 'h' || Boolean(finding?.canReplace) });
  });

  /** After the user's own delete, the cursor goes to the record that follows. */
  function closeDelete(): void {
    const { cursor, corner, length, isCursorGone } = sheet.store.getState();
    if (isCursorGone)
      sheet.select({ row: Math.min(cursor.row, corner.row, length - 1), column: cursor.column });
    close();
  }

  /** The grid gets the focus first, so that it has it again when the dialog closes. */
  function open(render: (selection: Selection) => ReactNode): void {
    focusGrid();
    commands.selection().then(
      (selection) => setDialog(render(selection)),
      (error: Error) => session.complain(error.message),
    );
  }

  return (
    <>
      <div className="table-tools">
        <h2 title={table.comment}>{table.name}</h2>
        <FilterBox boxRef={filterBox} onDone={focusGrid} />
        {table.canAdd && (
          <>
            <button onClick={() => open(() => <KeyDialog table={table} onClose={close} />)}>
              <Glyph name="add" /> New
            </button>
            <GlyphButton
              glyph="copy"
              label="Duplicate"
              disabled={!record}
              onClick={() => open(() => <KeyDialog table={table} copyOf={record} onClose={close} />)}
            />
            <GlyphButton
              glyph="remove"
              label="Delete"
              disabled={!record}
              onClick={() =>
                open((selection) => <DeleteDialog selection={selection} onClose={closeDelete} />)
              }
            />
          </>
        )}
        <GlyphButton
          glyph="calculate"
          label="Calculate"
          disabled={!record || table.isReadOnly}
          onClick={() => calculate('')}
        />
        <GlyphButton
          glyph="search"
          label="Find and replace"
          onClick={() => setFinding({ canReplace: true })}
        />
        <GlyphButton
          glyph="chart"
          label="Chart"
          aria-pressed={hasChart}
          onClick={() => {
            setHasChart(!hasChart);
            focusGrid();
          }}
        />
        {children}
      </div>
      {table.languages && <Languages languages={table.languages} />}
      {finding && (
        <FindBar
          request={finding}
          sheet={sheet}
          commands={commands}
          onClose={() => {
            setFinding(undefined);
            focusGrid();
          }}
        />
      )}
      <div className="grid-frame">
        <div ref={container} className="grid" aria-label={table.name} />
        <textarea
          ref={input}
          className="cell-input"
          aria-label="Cell"
          aria-describedby="cell-status"
          rows={1}
          spellCheck={false}
        />
      </div>
      {hasChart && <ColumnChart column={column} />}
      <StatusBar sheet={sheet} />
      {dialog}
    </>
  );
}
