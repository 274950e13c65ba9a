import { forwardRef, useSyncExternalStore, type HTMLAttributes } from 'react';
import { useRequiredContext } from '../../../shared/react/use-required-context.ts';
import { labelOfButton, labelOfKey, type PadStyle } from '../binding-labels.ts';
import type { Hotkeys } from '../create-hotkeys.ts';
import type { Binding } from '../key-binding.ts';
import { DEFAULT_DEVICES, devicesOf } from '../player-devices.ts';
import { InputContext, useInputState } from './input-context.ts';

export interface PromptProps extends Omit<HTMLAttributes<HTMLElement>, 'children'> {
  /** What `createHotkeys` returned. */
  hotkeys: Hotkeys;
  /** The action whose key or pad button it shows. */
  action: string;
  /** Shows this device's binding, as a settings screen does. @default the device used last */
  device?: 'keyboard' | 'gamepad';
  /** Whose names the pad's buttons go by. @default that of the pad used last, else 'xbox' */
  padStyle?: PadStyle;
  /** Your own labels, by key code, modifier or pad button: `{ Space: 'Espace', Ctrl: 'Strg' }`. */
  names?: Readonly<Record<string, string>>;
}

/** The action's binding now. The component renders again when it changes. */
export function useBinding<Action extends string>(
  hotkeys: Hotkeys<Action>,
  action: NoInfer<Action>,
): Binding {
  const read = (): Binding => hotkeys.binding(action);
  return useSyncExternalStore(hotkeys.subscribe, read, read);
}

/** Shows the key or button of an action, for the device used last. It shows nothing for touch. */
export const Prompt = /* @__PURE__ */ forwardRef<HTMLElement, PromptProps>(function Prompt(
  { hotkeys, action, device: chosenDevice, padStyle: chosenStyle, names, ...element },
  ref,
) {
  const { key, button } = useBinding(hotkeys, action);
  const store = devicesOf(useRequiredContext(InputContext, '<Prompt>'));
  const devices = useSyncExternalStore(store.subscribe, store.get, () => DEFAULT_DEVICES);
  const lastDevice = useInputState('device');
  const device = chosenDevice ?? lastDevice;
  const padStyle = chosenStyle ?? devices.padStyle;
  const isGamepad = device === 'gamepad';
  const label = isGamepad
    ? button && (names?.[button] ?? labelOfButton(button, padStyle))
    : key && labelOfKey(key, devices, names);
  if (device === 'touch' || !label) return null;

  return (
    <kbd
      {...element}
      ref={ref}
      data-hud-prompt={isGamepad ? 'gamepad' : 'keyboard'}
      data-binding={isGamepad ? button : key}
      data-pad={isGamepad ? padStyle : undefined}
    >
      <bdi dir="ltr">{label}</bdi>
    </kbd>
  );
});
