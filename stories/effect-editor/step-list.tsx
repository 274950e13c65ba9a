import type { ReactElement } from 'react';
import { presets } from 'visor-hud/motion';
import type { EditorStore } from './editor-store.ts';
import { isDraft } from './fields.ts';
import type { EffectProblem } from './problems.ts';
import { StepForm } from './step-form.tsx';
import { stepTitle } from './timeline.tsx';

interface StepListProps {
  editor: EditorStore;
  steps: readonly unknown[];
  problem: EffectProblem | undefined;
  disabled: boolean;
}

export function StepList({ editor, steps, problem, disabled }: StepListProps): ReactElement {
  const { setSteps, typeSteps } = editor;
  return (
    <fieldset aria-label="Steps" className="steps" disabled={disabled}>
      {steps.map((step, index) => (
        <fieldset key={index} className="step">
          <legend>{stepTitle(step, index)}</legend>
          {isDraft(step) ? (
            <StepForm
              step={step}
              onType={(next) => typeSteps(steps.with(index, next))}
              onChange={(next) => setSteps(steps.with(index, next))}
            />
          ) : (
            <p>Edit this group in the definition.</p>
          )}
          {problem?.step === index && <p role="alert">{problem.message}</p>}
          <div className="row">
            <button
              disabled={index === 0}
              onClick={() => setSteps(steps.toSpliced(index - 1, 2, step, steps[index - 1]))}
            >
              Move up
            </button>
            <button onClick={() => setSteps(steps.toSpliced(index, 1))}>Remove</button>
          </div>
        </fieldset>
      ))}
      <div className="row">
        Add
        {Object.entries({ 'empty step': { duration: 0.3 }, ...presets }).map(([name, step]) => (
          <button key={name} onClick={() => setSteps([...steps, step])}>
            {name}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
