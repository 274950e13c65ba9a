import { useId, type ReactElement } from 'react';

interface LabelledProps {
  label: string;
  problem: string | undefined;
  /** Renders the control with the attributes that link it to its label and its error. */
  children: (props: { id: string; 'aria-invalid': boolean; 'aria-describedby'?: string }) => ReactElement;
}

/** A control with its label above it and its error below it. */
export function Labelled({ label, problem, children }: LabelledProps): ReactElement {
  const [id, problemId] = [useId(), useId()];
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, 'aria-invalid': problem !== undefined, 'aria-describedby': problem && problemId })}
      {problem && (
        <p id={problemId} role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
