import type { Session } from '../session.ts';
import type { Commands } from './commands.ts';
import type { Sheet, Target } from './sheet.ts';
import type { View } from './view.ts';

/**
 * The text area that has the focus whenever the grid does. It lies over the cursor's cell, invisible until something is
 * typed, because an input method only starts in a text field that already has the focus.
 */
export interface CellInput {
  /** In `replace` mode an arrow key ends the edit. In `amend` mode it moves the caret. */
  mode(): 'idle' | 'replace' | 'amend';
  /** Starts to edit the cell's present text. */
  amend(): void;
  commit(): void;
  /** Ends the edit, and returns its text without applying it. */
  cancel(): string;
  /** Moves the text area to the cursor's cell. */
  place(): void;
}

interface CellInputOptions {
  readonly session: Session;
  readonly sheet: Sheet;
  readonly view: View;
  readonly commands: Commands;
  /** Called when an operator is typed over several numbers. */
  onCalculate(operator: string): void;
}

function selectsNumbers(sheet: Sheet): boolean {
  const area = sheet.area();
  if (!area) return false;
  const columns = sheet.store.getState().rows!.columns.slice(area.left, area.left + area.width);
  return columns.filter(({ control }) => control.kind === 'number').length * area.height > 1;
}

/** Tells the user, and returns false, if the cell cannot be edited. */
export function checkEditable(session: Session, target: Target | undefined): boolean {
  const reason =
    target?.row.readOnly ?? (target?.cell === null ? `This record has no ${target.column.id}.` : undefined);
  if (reason) session.complain(reason);
  return !reason;
}

export function createCellInput(
  input: HTMLTextAreaElement,
  { session, sheet, view, commands, onCalculate }: CellInputOptions,
): CellInput {
  let mode: ReturnType<CellInput['mode']> = 'idle';
  /** The cell in which typing started. The text goes there, whatever happens to the rows meanwhile. */
  let target: Target | undefined;
  const cursor = () => sheet.store.getState().cursor;

  function setMode(next: typeof mode): void {
    mode = next;
    input.classList.toggle('open', next !== 'idle');
    session.store.setState({ isTyping: next !== 'idle' });
  }

  function place(): void {
    const cell = sheet.area() && view.rectOf(cursor());
    if (!cell) return;
    const frame = input.parentElement!.getBoundingClientRect();
    const { style } = input;
    style.left = `${cell.left - frame.left - 1}px`;
    style.top = `${cell.top - frame.top - 1}px`;
    style.minWidth = `${cell.width + 1}px`;
    style.maxWidth = `${Math.min(480, frame.right - cell.left)}px`;
    style.maxHeight = `${frame.bottom - cell.top}px`;
  }

  function start(next: typeof mode): boolean {
    target = sheet.targetAt(cursor());
    if (!sheet.area() || !checkEditable(session, target)) return false;
    view.reveal(cursor());
    place();
    setMode(next);
    return true;
  }

  function cancel(): string {
    const text = input.value;
    input.value = '';
    if (mode !== 'idle') setMode('idle');
    return text;
  }

  function commit(): void {
    if (mode === 'idle') return;
    target ??= sheet.area() && sheet.targetAt(cursor());
    // A text area turns CRLF into LF, which is no edit.
    const text = input.value === target?.text.replaceAll('\r\n', '\n') ? target.text : input.value;
    if (target) commands.setCell(target, text);
    else commands.setCellAt(cursor(), text);
    cancel();
  }

  input.addEventListener('input', () => {
    if (mode !== 'idle') return;
    if (/^[-+*/]/.test(input.value.normalize('NFKC')) && selectsNumbers(sheet)) onCalculate(cancel());
    else if (!start('replace')) cancel();
  });
  // Switching to another window keeps the edit open.
  input.addEventListener('blur', () => document.activeElement !== input && commit());

  return {
    mode: () => mode,
    amend() {
      const isLoading = !sheet.targetAt(cursor()) && cursor().row < sheet.store.getState().length;
      if (mode !== 'idle') setMode('amend');
      else if (isLoading) view.reveal(cursor());
      else if (start('amend')) input.value = target?.text ?? '';
    },
    commit,
    cancel,
    place,
  };
}
