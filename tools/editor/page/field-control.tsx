import { useState, type ChangeEvent, type ReactNode } from 'react';
import type { Choice, FieldView } from '../form-protocol.ts';
import { iconAddress } from './client.ts';
import { Glyph } from './glyph.tsx';
import { ReferencePicker } from './reference-picker.tsx';

interface ControlProps {
  id: string;
  field: FieldView;
  text: string;
  isLocked: boolean;
  isInvalid: boolean;
  onChange(text: string): void;
}

const BOOLEAN_CHOICES: Choice[] = [
  { name: 'true', note: '', spellings: ['true', '1', 'y', 'yes'] },
  { name: 'false', note: '', spellings: ['false', '0', 'n', 'no'] },
];

const findChoice = (choices: readonly Choice[], text: string): Choice | undefined =>
  choices.find(({ spellings }) => spellings.includes(text.trim()));

const shared = ({ id, isInvalid }: ControlProps) => ({
  id,
  'aria-invalid': isInvalid,
  'aria-describedby': `${id}-notes`,
});

function TextBox(props: ControlProps): ReactNode {
  const { field, text, isLocked, onChange } = props;
  const [typed, setTyped] = useState<string>();
  const isProse = field.control.kind === 'text';
  const Tag = isProse || field.control.kind === 'code' || text.includes('\n') ? 'textarea' : 'input';
  return (
    <Tag
      {...shared(props)}
      className={isProse ? undefined : 'mono'}
      rows={Tag === 'textarea' ? 1 : undefined}
      // The server may trim the value, so show the typed text to keep a trailing space while the user types.
      value={typed?.trim() === text ? typed : text}
      readOnly={isLocked}
      spellCheck={isProse}
      autoComplete="off"
      onChange={({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => {
        setTyped(target.value);
        onChange(target.value);
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}

function Select({ choices, ...props }: ControlProps & { choices: readonly Choice[] }): ReactNode {
  const { field, text, isLocked, onChange } = props;
  const chosen = findChoice(choices, choices === BOOLEAN_CHOICES ? text.toLowerCase() : text);
  return (
    <select
      {...shared(props)}
      value={chosen?.name ?? text}
      disabled={isLocked}
      onChange={({ target }) => onChange(target.value)}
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
  const { field, text, isLocked, onChange } = props;
  const truth = findChoice(BOOLEAN_CHOICES, text.toLowerCase() || 'false');
  if (!truth || field.isNullable) return <Select {...props} choices={BOOLEAN_CHOICES} />;
  // Keeps the cell's spelling: `1` and `0`, upper case or lower case.
  const spell = (isOn: boolean): string =>
    /^[01]$/.test(text)
      ? String(Number(isOn))
      : /^[A-Z]+$/.test(text)
        ? String(isOn).toUpperCase()
        : String(isOn);
  return (
    <input
      {...shared(props)}
      type="checkbox"
      role="switch"
      checked={truth.name === 'true'}
      disabled={isLocked}
      onChange={({ target }) => onChange(spell(target.checked))}
    />
  );
}

function Flags({
  choices,
  separator,
  ...props
}: ControlProps & { choices: readonly Choice[]; separator: string }): ReactNode {
  const parts = props.text.split(separator).filter((part) => part.trim());
  return (
    <>
      <TextBox {...props} />
      <div className="chips">
        {choices.map((choice) => {
          const others = parts.filter((part) => findChoice(choices, part) !== choice);
          const isOn = others.length < parts.length;
          return (
            <button
              key={choice.name}
              title={choice.note}
              aria-pressed={isOn}
              disabled={props.isLocked}
              onClick={() => props.onChange((isOn ? others : [...parts, choice.name]).join(separator))}
            >
              {choice.name}
            </button>
          );
        })}
      </div>
    </>
  );
}

export function FieldControl(props: ControlProps): ReactNode {
  const { field, text, isLocked, onChange } = props;
  const { control } = field;
  if (control.kind === 'bool') return <Switch {...props} />;
  if (control.kind === 'choice') return <Select {...props} choices={control.choices} />;
  if (control.kind === 'flags')
    return <Flags {...props} choices={control.choices} separator={control.separator} />;
  return (
    <>
      {control.kind === 'icon' && (
        <span className="preview" title={field.icon ? undefined : 'No such image in the source folder'}>
          {field.icon ? (
            <img src={iconAddress(field.icon)} alt={`Preview of ${field.icon}`} />
          ) : (
            <Glyph name="image" />
          )}
        </span>
      )}
      <TextBox {...props} />
      {control.kind === 'reference' && !isLocked && (
        <ReferencePicker
          label={field.label}
          targets={control.targets}
          onPick={(key) => onChange(control.separator && text.trim() ? text + control.separator + key : key)}
        />
      )}
    </>
  );
}
