import { BindingField, Button } from 'visor-hud';
import { useLocalization } from 'visor-hud/i18n';
import { ACTIONS, hotkeys } from '../input.ts';

/** These walk the hero or work the windows, so a press of one cancels. */
const RESERVED = ['Escape', 'MouseLeft', 'ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight', 'A', 'B'];

/** An action that had the pressed key or button gets the old one in exchange. */
export function Bindings() {
  const { t } = useLocalization();
  return (
    <>
      {ACTIONS.map((action) => (
        <BindingField
          key={action}
          className="binding card"
          hotkeys={hotkeys}
          action={action}
          label={t(`action.${action}`)}
          cancelOn={RESERVED}
        />
      ))}
      <Button onClick={hotkeys.restoreDefaults}>{t('bindings.restore')}</Button>
    </>
  );
}
