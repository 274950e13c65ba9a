import { useState, type KeyboardEvent } from 'react';
import { Button, keyOf, Prompt, Select, useBinding, useHud } from 'visor-hud';
import { useLocalization } from 'visor-hud/i18n';
import { ACTIONS, hotkeys, rebind, type Action } from '../input.ts';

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
  const [isListening, setIsListening] = useState(false);
  const name = t(`action.${action}`);

  function capture(event: KeyboardEvent): void {
    if (!isListening || !event.code || MODIFIER_KEY.test(event.code)) return;
    // This keeps the key from hotkeys, from navigation and from closing the window.
    event.preventDefault();
    setIsListening(false);
    if (event.code === 'Escape' || input.state.device === 'gamepad') return;
    if (WALKING_KEY.test(event.code)) toasts.show(t('bindings.taken'), { kind: 'error' });
    else rebind(action, 'key', keyOf(event));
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
        placeholder={t('bindings.none')}
        options={FREE_BUTTONS.map((value) => ({ value, label: value }))}
        value={button ?? ('' as never)}
        onValueChange={(value) => rebind(action, 'button', value)}
      />
    </div>
  );
}
