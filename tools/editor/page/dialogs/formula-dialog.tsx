import type { ReactNode } from 'react';
import { countOf } from '../../count.ts';
import { useSessionState } from '../session.ts';
import { Dialog } from './dialog.tsx';

const MAX_LISTED = 8;

export function FormulaDialog(): ReactNode {
  const question = useSessionState((state) => state.formulaQuestion);
  if (!question) return null;
  const { formulas, answer } = question;
  return (
    <Dialog title={`Replace ${countOf(formulas.length, 'formula')}?`} onClose={() => answer(false)}>
      <div className="dialog-body">
        <p>This edit puts plain values in cells that the workbook calculates.</p>
        <ul>
          {formulas.slice(0, MAX_LISTED).map(({ table, key, field, formula }, at) => (
            <li key={at}>
              {table} {key} · {field} <code>{formula}</code>
            </li>
          ))}
        </ul>
        {formulas.length > MAX_LISTED && (
          <p>and {(formulas.length - MAX_LISTED).toLocaleString('en')} more</p>
        )}
      </div>
      <div className="dialog-actions">
        <button data-autofocus onClick={() => answer(false)}>
          Cancel the edit
        </button>
        <button className="primary" onClick={() => answer(true)}>
          Replace
        </button>
      </div>
    </Dialog>
  );
}
