import type { Choice, Control } from '../protocol.ts';

export type PickedControl = Extract<Control, { kind: 'choice' | 'flags' | 'reference' }>;

export const hasPicker = (control: Control): control is PickedControl =>
  control.kind === 'choice' || control.kind === 'flags' || control.kind === 'reference';

export const findChoice = (choices: readonly Choice[], text: string): Choice | undefined =>
  choices.find(({ name, spellings }) => name === text.trim() || spellings.includes(text.trim()));

export const toggled = (items: readonly string[], item: string): string[] =>
  items.includes(item) ? items.filter((each) => each !== item) : [...items, item];

/** `undefined` if the text is not a boolean. A blank is false unless the field is nullable. */
export function readBoolean(text: string, isNullable: boolean): boolean | undefined {
  if (text.trim() === '') return isNullable ? undefined : false;
  if (/^(true|1|y|yes)$/i.test(text.trim())) return true;
  return /^(false|0|n|no)$/i.test(text.trim()) ? false : undefined;
}

/** Keeps the spelling of the cell's `previous` text: `1` and `0`, upper case or lower case. */
export function spellBoolean(isOn: boolean, previous: string): string {
  if (/^[01]$/.test(previous)) return String(Number(isOn));
  return /^[A-Z]+$/.test(previous) ? String(isOn).toUpperCase() : String(isOn);
}

export const formatNumber = (value: number): string =>
  value.toLocaleString('en', { maximumFractionDigits: 4 });
