import type { GamepadButtonName } from './gamepad-controls.ts';

/** Whose names a pad's buttons go by. */
export type PadStyle = 'xbox' | 'playstation' | 'switch';

export interface Keyboard {
  /** From a physical key to the character that it types. A key left out is named as on a US keyboard. */
  readonly layout: ReadonlyMap<string, string>;
  readonly isApple: boolean;
}

type Names = Readonly<Record<string, string>>;

const ARROWS: Names = { Up: '↑', Down: '↓', Left: '←', Right: '→' };

const US_SYMBOLS: Names = {
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
  IntlBackslash: '<',
  IntlHash: '#',
  IntlRo: 'ろ',
  IntlYen: '¥',
};

const SHORT_NAMES: Names = {
  Escape: 'Esc',
  Control: 'Ctrl',
  Meta: 'Win',
  Delete: 'Del',
  Insert: 'Ins',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
  PrintScreen: 'PrtSc',
  ContextMenu: 'Menu',
  Add: '+',
  Subtract: '-',
  Multiply: '*',
  Divide: '/',
  Decimal: '.',
  MouseLeft: 'LMB',
  MouseMiddle: 'MMB',
  MouseRight: 'RMB',
  MouseBack: 'Mouse 4',
  MouseForward: 'Mouse 5',
};

const APPLE_NAMES: Names = { Meta: '⌘', Alt: '⌥', Enter: 'Return', Backspace: 'Delete', Delete: '⌦' };

const PAD_NAMES: Record<PadStyle, Partial<Record<GamepadButtonName, string>>> = {
  xbox: { Select: 'View', Start: 'Menu', Home: 'Xbox' },
  playstation: {
    A: '✕',
    B: '○',
    X: '□',
    Y: '△',
    LB: 'L1',
    RB: 'R1',
    LT: 'L2',
    RT: 'R2',
    LS: 'L3',
    RS: 'R3',
    Select: 'Share',
    Start: 'Options',
    Home: 'PS',
  },
  // The standard layout goes by position, and Nintendo prints B on the bottom button.
  switch: { A: 'B', B: 'A', X: 'Y', Y: 'X', LB: 'L', RB: 'R', LT: 'ZL', RT: 'ZR', Select: '−', Start: '+' },
};

/** Whether layouts differ in what they print on this key. AZERTY's number row types symbols, but has its digits too. */
export function variesByLayout(code: string): boolean {
  return code.startsWith('Key') || Object.hasOwn(US_SYMBOLS, code);
}

/** @param names Replaces the label of a code or of a modifier, as `{ Ctrl: 'Strg' }` does. */
export function labelOfKey(key: string, keyboard: Keyboard, names?: Names): string {
  return key
    .split('+')
    .map((code) => names?.[code] ?? labelOfCode(code, keyboard))
    .join('+');
}

function labelOfCode(code: string, keyboard: Keyboard): string {
  const { layout, isApple } = keyboard;
  const typed = variesByLayout(code) && layout.get(code);
  if (typed) return capitalOf(typed, layout);

  const [, modifier, side] = /^(Shift|Control|Alt|Meta)(Left|Right)$/.exec(code) ?? [];
  if (modifier) return `${side === 'Right' ? 'Right ' : ''}${labelOfCode(modifier, keyboard)}`;
  if (code.startsWith('Numpad'))
    return `Num ${labelOfCode(code.slice('Numpad'.length), { ...keyboard, isApple: false })}`;

  const name = code.replace(/^(Key|Digit|Arrow)(?=.$|Up|Down|Left|Right)/, '');
  const label =
    (isApple ? APPLE_NAMES[name] : undefined) ?? SHORT_NAMES[name] ?? US_SYMBOLS[name] ?? ARROWS[name];
  return label ?? name.replace(/([a-z])([A-Z])/g, '$1 $2');
}

function capitalOf(typed: string, layout: Keyboard['layout']): string {
  // In capitals these would be "SS" and a Greek letter.
  if (typed === 'ß' || typed === 'µ') return typed;
  return typed.toLocaleUpperCase(Array.from(layout.values()).includes('ı') ? 'tr' : 'en');
}

export function labelOfButton(button: GamepadButtonName, style: PadStyle): string {
  return PAD_NAMES[style][button] ?? ARROWS[button] ?? button;
}

/** Chromium and Firefox put the USB vendor in `Gamepad.id`: 054c is Sony and 057e Nintendo. Safari gives only a name. */
export function padStyleOf(id: string): PadStyle {
  if (/(^|Vendor: )0?54c\b|playstation|dualshock|dualsense/i.test(id)) return 'playstation';
  return /(^|Vendor: )0?57e\b|nintendo|switch|joy-con|^pro controller/i.test(id) ? 'switch' : 'xbox';
}
