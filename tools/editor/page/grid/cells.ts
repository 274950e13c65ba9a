import type { Cell, Column, Query, Row } from '../../protocol.ts';
import { iconAddress } from '../client.ts';
import type { Draft } from '../session.ts';
import { hasPicker, readBoolean } from '../values.ts';

/** What SlickGrid puts in a cell. It sets `text` as text, never as HTML. */
export type Content = { addClasses: string; toolTip?: string } & ({ text: string } | { html: HTMLElement });

const MIN_WIDTH = 96;
const MAX_WIDTH = 260;

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const created = Object.assign(document.createElement(tag), properties);
  created.append(...children);
  return created;
}

const joinPresent = (separator: string, parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(separator);

export function drawCell(column: Column, cell: Cell | null | undefined, draft: Draft | undefined): Content {
  if (!cell) return { text: '', addClasses: cell === null ? 'absent' : '' };
  const { control, isKey, isNullable } = column;
  const { problems = [], formula } = cell;
  const isFaulty = Boolean(draft?.refusal) || problems.some(({ severity }) => severity === 'error');
  const addClasses = joinPresent(' ', [
    `kind-${control.kind}`,
    isKey && 'key',
    hasPicker(control) && 'has-picker',
    (cell.isEdited || draft !== undefined) && 'edited',
    cell.isMissing && !draft && 'missing',
    formula !== undefined && 'formula',
    isFaulty ? 'faulty' : problems.length > 0 && 'doubtful',
  ]);
  const toolTip = joinPresent('\n', [formula, draft?.refusal, ...problems.map(({ message }) => message)]);
  const text = draft?.text ?? cell.shown ?? cell.text;
  const isOn = control.kind === 'bool' ? readBoolean(draft?.text ?? cell.text, isNullable) : undefined;
  if (isOn !== undefined) {
    const box = element('span', { className: isOn ? 'box on' : 'box', role: 'img', ariaLabel: String(isOn) });
    return { html: box, addClasses, toolTip };
  }
  if (cell.hasIcon) {
    const icon = element('img', { src: iconAddress(cell.text), alt: '' });
    return { html: element('span', {}, icon, text), addClasses, toolTip };
  }
  return { text: text.replaceAll('\n', ' ↵ '), addClasses, toolTip };
}

/** The cell before a row, with its number. The row after the last one adds a record. */
export function drawRowHeader(position: number, row: Row | undefined, isBlankRow: boolean): Content {
  if (isBlankRow)
    return { text: '+', addClasses: 'row-header', toolTip: 'Type or paste here to add records' };
  return {
    text: `${position + 1}${row?.hasMore ? '…' : ''}`,
    addClasses: joinPresent(' ', [
      'row-header',
      row?.isNew && 'edited',
      row?.severity && (row.severity === 'error' ? 'faulty' : 'doubtful'),
    ]),
    toolTip: joinPresent('\n', [row?.readOnly, row?.hasMore && 'The side panel shows more fields']),
  };
}

export function drawColumnHeader({ id, type, comment }: Column, sort: Query['sort'] = []): HTMLElement {
  const order = sort.find(({ field }) => field === id);
  const button = (className: string, title: string): HTMLElement =>
    element('button', { className, title, ariaLabel: title, tabIndex: -1 });
  return element(
    'div',
    { className: 'column-header', title: joinPresent('\n', [id, type, comment]) },
    element('b', {}, id),
    element('small', {}, comment || type),
    button('filter', `Filter by ${id}`),
    button(order ? `sort ${order.isDescending ? 'descending' : 'ascending'}` : 'sort', `Sort by ${id}`),
  );
}

/** A width in pixels that fits the column's name and these cells, within limits. */
export function estimateWidth({ id, isKey }: Column, cells: readonly (Cell | null | undefined)[]): number {
  const context = document.createElement('canvas').getContext('2d')!;
  context.font = `${isKey ? 600 : 400} 13px system-ui, sans-serif`;
  const measure = (text: string): number => context.measureText(text.slice(0, MAX_WIDTH)).width;
  const widths = cells.map((cell) => measure(cell?.shown ?? cell?.text ?? '') + (cell?.hasIcon ? 54 : 28));
  return Math.ceil(Math.min(MAX_WIDTH, Math.max(MIN_WIDTH, measure(id) + 44, ...widths)));
}
