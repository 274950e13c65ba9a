import { useState, type ReactNode } from 'react';
import type { ReferenceTarget } from '../form-protocol.ts';
import { Dialog } from './dialog.tsx';
import { Glyph } from './glyph.tsx';
import { RecordList } from './record-list.tsx';

interface ReferencePickerProps {
  label: string;
  targets: readonly ReferenceTarget[];
  onPick(key: string): void;
}

export function ReferencePicker({ label, targets, onPick }: ReferencePickerProps): ReactNode {
  const [target, setTarget] = useState<ReferenceTarget>();
  return (
    <>
      <button type="button" aria-label={`Choose ${label}`} onClick={() => setTarget(targets[0])}>
        <Glyph name="search" /> Choose
      </button>
      {target && (
        <Dialog title={`Choose ${label}`} onClose={() => setTarget(undefined)}>
          {targets.length > 1 && (
            <div className="chips">
              {targets.map((each) => (
                <button
                  key={each.table}
                  aria-pressed={each.table === target.table}
                  onClick={() => setTarget(each)}
                >
                  {each.table}
                </button>
              ))}
            </div>
          )}
          <RecordList
            key={target.table}
            table={target.table}
            keyField={target.field}
            onChoose={({ key }) => {
              onPick(key);
              setTarget(undefined);
            }}
          />
        </Dialog>
      )}
    </>
  );
}
