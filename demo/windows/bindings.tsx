import { useState, useSyncExternalStore, type KeyboardEvent } from 'react';
import {
  Button,
  keyOf,
  Prompt,
  Select,
  useBinding,
  useHud,
  type GamepadButtonName,
  type SelectOption,
} from 'visor-hud';
import { useLocalization } from 'visor-hud/i18n';
import { ACTIONS, hotkeys, rebindKey, type Action } from '../input.ts';

const WALKING_KEY = /^(Key[WASD]|Arrow\w+)$/;
const MODIFIER_KEY = /^(Shift|Control|Alt|Meta)/;
// A, B and the D-pad move through windows.
const FREE_BUTTONS = ['X', 'Y', 'LB', 'RB', 'LT', 'RT', 'LS', 'RS', 'Select', 'Start'] as const;

export function Bindings() {
  const { t } = useLocalization();
  return (
    <>
      {ACTIONS.map((action) => (
        <BindingRow key={action} action={action} />
      ))}
      <Button onClick={hotkeys.restoreDefaults}>{t('bindings.restore')}</Button>
    </>
  );
}

function BindingRow({ action }: { action: Action }) {
  const { t } = useLocalization();
  const { input, toasts } = useHud();
  const { key, button } = useBinding(hotkeys, action);
  const takenButtons = useSyncExternalStore(hotkeys.subscribe, () =>
    ACTIONS.map((other) => other !== action && hotkeys.binding(other).button).join(),
  ).split(',');
  const [isListening, setIsListening] = useState(false);
  const name = t(`action.${action}`);

  // No exchange as with keys: a pad steps through the options, and would upset every action on its way.
  const buttons: SelectOption<GamepadButtonName | ''>[] = [
    { value: '', label: t('bindings.none') },
    ...FREE_BUTTONS.map((value) => ({ value, label: value, disabled: takenButtons.includes(value) })),
  ];

  function capture(event: KeyboardEvent): void {
    if (!isListening || !event.code || MODIFIER_KEY.test(event.code)) return;
    // This keeps the key from hotkeys, from navigation and from closing the window.
    event.preventDefault();
    setIsListening(false);
    if (event.code === 'Escape' || input.state.device === 'gamepad') return;
    if (WALKING_KEY.test(event.code)) toasts.show(t('bindings.taken'), { kind: 'error' });
    else rebindKey(action, keyOf(event));
  }

  return (
    <div className="binding card" role="group" aria-label={name}>
      <b>{name}</b>
      <Button
        aria-pressed={isListening}
        onClick={({ currentTarget }) => {
          // Safari does not focus a button that is clicked.
          currentTarget.focus();
          setIsListening(true);
        }}
        onKeyDown={capture}
        onBlur={() => setIsListening(false)}
      >
        {isListening && t('bindings.press')}
        {!isListening &&
          (key ? <Prompt hotkeys={hotkeys} action={action} device="keyboard" /> : t('bindings.none'))}
      </Button>
      <Select
        aria-label={t('bindings.gamepad')}
        options={buttons}
        value={button ?? ''}
        onValueChange={(value) => hotkeys.rebind(action, { button: value || undefined })}
      />
    </div>
  );
}
