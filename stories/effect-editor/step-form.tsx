import { useState, type ReactElement } from 'react';
import { EASE_NAMES } from 'visor-hud/motion';
import { FIELDS, formatValue, parseValue, readField, writeField, type Draft, type Field } from './fields.ts';
import { Labelled } from './labelled.tsx';
import { fieldProblem } from './problems.ts';

const KEYS_IN_FORM = new Set([...FIELDS.map(({ path }) => path[0]), 'ease', 'spring', 'yoyo', 'name']);

interface StepFormProps {
  step: Draft;
  /** Called for each keystroke in a text field. */
  onType: (step: Draft) => void;
  /** Called for the other controls. */
  onChange: (step: Draft) => void;
}

export function StepForm({ step, onType, onChange }: StepFormProps): ReactElement {
  const easing = step.spring ? 'spring' : formatValue(step.ease ?? 'easeOut');
  const easings = new Set([...EASE_NAMES, 'spring', easing]);
  const otherKeys = Object.keys(step).filter((key) => !KEYS_IN_FORM.has(key));

  function setEasing(name: string): void {
    const isSpring = name === 'spring';
    onChange({ ...step, ease: isSpring ? undefined : name, spring: isSpring ? { bounce: 0.4 } : undefined });
  }

  return (
    <>
      <div className="fields">
        {FIELDS.map((field) => (
          <ValueInput key={field.label} step={step} field={field} onType={onType} />
        ))}
        <label className="field">
          Easing
          <select value={easing} onChange={(event) => setEasing(event.target.value)}>
            {Array.from(easings, (name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
        <label className="field">
          Yoyo
          <input
            type="checkbox"
            checked={step.yoyo === true}
            onChange={(event) => onChange({ ...step, yoyo: event.target.checked || undefined })}
          />
        </label>
      </div>
      {otherKeys.length > 0 && <p>Also set in the definition: {otherKeys.join(', ')}</p>}
    </>
  );
}

function ValueInput({
  step,
  field,
  onType,
}: Omit<StepFormProps, 'onChange'> & { field: Field }): ReactElement {
  const formatted = formatValue(readField(step, field));
  // Shown while it matches the value, or `0.` and `1, ` would be reformatted during the edit.
  const [typed, setTyped] = useState('');
  return (
    <Labelled label={field.label} problem={fieldProblem(step, field)}>
      {(props) => (
        <input
          {...props}
          value={formatValue(parseValue(typed)) === formatted ? typed : formatted}
          placeholder={field.placeholder}
          onBlur={() => setTyped('')}
          onChange={({ target }) => {
            setTyped(target.value);
            onType(writeField(step, field, parseValue(target.value)));
          }}
        />
      )}
    </Labelled>
  );
}
