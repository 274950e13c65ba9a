import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useHud } from 'visor-hud';
import type { EffectData } from 'visor-hud/motion';
import { useStore } from 'zustand';
import { formatSteps } from './definition.ts';
import { createEditorStore } from './editor-store.ts';
import './effect-editor.css';
import { Labelled } from './labelled.tsx';
import { Preview } from './preview.tsx';
import { effectProblem, syntaxProblem } from './problems.ts';
import { StepList } from './step-list.tsx';
import { useUndoKeys } from './use-undo-keys.ts';

interface EffectEditorProps {
  /** The effect to start from when nothing is saved. Reset returns to it, and so does a change of this prop. */
  initial: EffectData;
  /** The key in `localStorage` under which the work is saved. @default nothing is saved */
  storageKey?: string;
}

/** Builds an effect in a form or as text, with a live preview. */
export function EffectEditor({ initial, storageKey }: EffectEditorProps): ReactElement {
  const { toasts } = useHud();
  const [editor] = useState(() => createEditorStore([initial].flat(), storageKey));
  const { present, past, future } = useStore(editor.store);
  const { text, steps, effect } = present;
  const syntaxError = syntaxProblem(text);
  const problem = syntaxError ? undefined : effectProblem(steps);

  const area = useRef<HTMLElement>(null);
  useUndoKeys(editor, area);

  const lastInitial = useRef(initial);
  useEffect(() => {
    if (JSON.stringify(initial) !== JSON.stringify(lastInitial.current)) editor.setSteps([initial].flat());
    lastInitial.current = initial;
  }, [editor, initial]);

  function copy(): void {
    navigator.clipboard.writeText(`defineEffect(${formatSteps(steps)})`).then(
      () => toasts.show('Copied'),
      () => toasts.show('The browser refused. Select the definition and copy it.'),
    );
  }

  return (
    <main ref={area} className="effect-editor" dir="ltr" onBlur={editor.endTyping}>
      <div className="row toolbar">
        <button disabled={past.length === 0} onClick={editor.undo}>
          Undo
        </button>
        <button disabled={future.length === 0} onClick={editor.redo}>
          Redo
        </button>
        <button onClick={() => editor.setSteps([initial].flat())}>Reset</button>
        <button disabled={Boolean(syntaxError ?? problem)} onClick={copy}>
          Copy
        </button>
      </div>
      <Preview effect={effect} />
      <div className="form">
        {/* An edit of a field rewrites the text, so the fields are locked while the text cannot be read. */}
        <StepList editor={editor} steps={steps} problem={problem} disabled={syntaxError !== undefined} />
        <Labelled
          label="Definition"
          problem={
            syntaxError
              ? `Syntax error: ${syntaxError}. Fix it or undo to unlock the steps.`
              : problem?.message
          }
        >
          {(props) => (
            <textarea
              {...props}
              rows={8}
              spellCheck={false}
              value={text}
              onChange={(event) => editor.typeText(event.target.value)}
            />
          )}
        </Labelled>
      </div>
    </main>
  );
}
