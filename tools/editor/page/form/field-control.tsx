import { useState, type ChangeEvent, type ReactNode } from 'react';
import type { Choice, Control, FieldView } from '../../protocol.ts';
import { iconAddress } from '../client.ts';
import { pickedValues, PickerButton } from '../dialogs/picker.tsx';
import { Glyph } from '../glyph.tsx';
import { isImeKey } from '../shortcuts.ts';
import { findChoice, readBoolean, spellBoolean, toggled } from '../values.ts';

interface ControlProps {
  id: string;
  field: FieldView;
  text: string;
  /** Whether the server has yet to accept the text. */
  isDraft: boolean;
  isLocked: boolean;
  isInvalid: boolean;
  onChange(text: string): void;
  /** Called when the text is complete: on Enter, on leaving the field, or after a choice. */
  onCommit(): void;
}

const BOOLEAN_CHOICES: Choice[] = ['true', 'false'].map((name) => ({ name, note: '', spellings: [] }));

function pick({ onChange, onCommit }: ControlProps, text: string): void {
  onChange(text);
  onCommit();
}

/** The server's reading of the cell, unless the text has been changed since. */
const chosenOf = ({ field, text }: ControlProps) => (text === field.text ? field.chosen : undefined);

const shared = ({ id, isInvalid }: ControlProps) => ({
  id,
  'aria-invalid': isInvalid,
  'aria-describedby': `${id}-notes`,
});

function TextBox(props: ControlProps): ReactNode {
  const { field, text, isDraft, isLocked, onChange, onCommit } = props;
  // The server may trim a text or turn a blank into 0. The field keeps what was typed until the value changes again.
  const [typed, setTyped] = useState<{ text: string; stored?: string }>();
  if (typed && typed.stored === undefined && !isDraft) setTyped({ ...typed, stored: text });
  const isProse = field.control.kind === 'text' && !field.isKey;
  const Tag = isProse || field.control.kind === 'code' || text.includes('\n') ? 'textarea' : 'input';
  return (
    <Tag
      {...shared(props)}
      className={isProse ? undefined : 'mono'}
      rows={Tag === 'textarea' ? 1 : undefined}
      value={typed?.stored === text ? typed.text : text}
      readOnly={isLocked}
      spellCheck={isProse}
      autoComplete="off"
      onChange={({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => {
        setTyped({ text: target.value });
        onChange(target.value);
      }}
      onKeyDown={({ key, nativeEvent }) => key === 'Enter' && !isImeKey(nativeEvent) && onCommit()}
      onBlur={() => {
        setTyped(undefined);
        onCommit();
      }}
    />
  );
}

function Select({ choices, ...props }: ControlProps & { choices: readonly Choice[] }): ReactNode {
  const { field, text, isLocked } = props;
  const chosen = findChoice(choices, chosenOf(props)?.[0] ?? text);
  return (
    <select
      {...shared(props)}
      value={chosen?.name ?? text}
      disabled={isLocked}
      onChange={({ target }) => pick(props, target.value)}
    >
      {(field.isNullable || text === '') && <option value="">(blank)</option>}
      {!chosen && text !== '' && <option value={text}>{text}</option>}
      {choices.map(({ name, note }) => (
        <option key={name} value={name}>
          {note ? `${name} – ${note}` : name}
        </option>
      ))}
    </select>
  );
}

function Switch(props: ControlProps): ReactNode {
  const { field, text, isLocked } = props;
  const isOn = readBoolean(text, field.isNullable);
  if (isOn === undefined || field.isNullable)
    return <Select {...props} text={isOn === undefined ? text : String(isOn)} choices={BOOLEAN_CHOICES} />;
  return (
    <input
      {...shared(props)}
      type="checkbox"
      role="switch"
      checked={isOn}
      disabled={isLocked}
      onChange={({ target }) => pick(props, spellBoolean(target.checked, text))}
    />
  );
}

function Flags({
  control,
  ...props
}: ControlProps & { control: Extract<Control, { kind: 'flags' }> }): ReactNode {
  const names = pickedValues(control, props.text, chosenOf(props));
  return (
    <>
      <TextBox {...props} />
      <div className="chips">
        {control.choices.map(({ name, note }) => (
          <button
            key={name}
            title={note}
            aria-pressed={names.includes(name)}
            disabled={props.isLocked}
            onClick={() => pick(props, toggled(names, name).join(control.separator))}
          >
            {name}
          </button>
        ))}
      </div>
    </>
  );
}

export function FieldControl(props: ControlProps): ReactNode {
  const { field, text, isLocked } = props;
  const { control } = field;
  if (control.kind === 'bool') return <Switch {...props} />;
  if (control.kind === 'choice') return <Select {...props} choices={control.choices} />;
  if (control.kind === 'flags') return <Flags {...props} control={control} />;
  return (
    <>
      {control.kind === 'icon' && (
        <span className="preview" title={field.hasIcon ? undefined : 'No such image in the source folder'}>
          {field.hasIcon ? (
            <img src={iconAddress(field.text)} alt={`Preview of ${field.text}`} />
          ) : (
            <Glyph name="image" />
          )}
        </span>
      )}
      <TextBox {...props} />
      {!isLocked && <PickerButton column={field} text={text} onPick={(picked) => pick(props, picked)} />}
    </>
  );
}
