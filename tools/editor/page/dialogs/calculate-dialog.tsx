import type { ReactNode } from 'react';
import type { Arithmetic, Selection } from '../../protocol.ts';
import { countOf } from '../../count.ts';
import { useSession } from '../session.ts';
import { ActionDialog } from './action-dialog.tsx';

function readOperation(text: string): Pick<Arithmetic, 'operator' | 'operand'> {
  const [, sign, number, percent] =
    /^([-+*/])(-?\d*\.?\d+)(%?)$/.exec(text.normalize('NFKC').replaceAll(/\s/g, '')) ?? [];
  if (!sign) throw new Error('Type +, -, * or / and then a number, such as *1.5.');
  const operator = sign as Arithmetic['operator'];
  const amount = Number(number);
  if (!percent) return { operator, operand: amount };
  if (operator === '*' || operator === '/') return { operator, operand: amount / 100 };
  return { operator: '*', operand: (operator === '+' ? 100 + amount : 100 - amount) / 100 };
}

const putCaretAtEnd = (input: HTMLInputElement | null): void =>
  input?.setSelectionRange(input.value.length, input.value.length);

export function CalculateDialog({
  selection,
  size,
  operator,
  onClose,
}: {
  selection: Promise<Selection>;
  /** The number of selected cells. */
  size: number;
  /** What was typed to open the dialog. */
  operator: string;
  onClose(): void;
}): ReactNode {
  const session = useSession();
  return (
    <ActionDialog
      title={`Calculate ${countOf(size, 'cell')}`}
      action="Apply"
      work={async (form) =>
        session.send('calculate', { ...(await selection), ...readOperation(form.get('operation') as string) })
      }
      onClose={onClose}
    >
      <div className="control">
        <input
          name="operation"
          aria-label="Operation"
          className="mono"
          data-autofocus
          autoComplete="off"
          defaultValue={operator}
          ref={putCaretAtEnd}
        />
      </div>
      <p className="comment">Such as *1.5, /2, +10, -3 or +15%. Results are rounded to each column’s type.</p>
    </ActionDialog>
  );
}
