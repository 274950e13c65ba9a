import type { ReactElement } from 'react';
import { HudError, quote } from '../../../shared/hud-error.ts';
import type { Hotkeys } from '../../../features/input/create-hotkeys.ts';
import { usePlacedHotkey } from '../../../features/input/react/use-hotkey.ts';

export interface ActionProps {
  /** The game's hotkeys. Leave both this and `action` out for a control with no key or pad button. */
  hotkeys?: Hotkeys;
  /** The action whose key or pad button works the control. */
  action?: string;
}

interface HotkeyProps extends ActionProps {
  /** The widget's name, for the error message. */
  user: string;
  disabled: boolean | undefined;
  onPress(): void;
  onRelease(): void;
}

/** `useHotkey` as a component, for widgets whose action is optional. */
export function Hotkey({ user, hotkeys, action, ...handlers }: HotkeyProps): ReactElement | null {
  if (action === undefined) return null;
  if (hotkeys) return <BoundHotkey {...handlers} hotkeys={hotkeys} action={action} />;
  throw new HudError(
    'invalid-option',
    `${user} got the action ${quote(action)} but no "hotkeys". Pass what createHotkeys returned.`,
  );
}

function BoundHotkey({
  hotkeys,
  action,
  disabled,
  onPress,
  onRelease,
}: Omit<HotkeyProps, 'user'> & Required<ActionProps>): null {
  usePlacedHotkey(hotkeys, action, onPress, { onRelease, keepsHold: true, enabled: !disabled });
  return null;
}
