import { useEffect } from 'react';
import { SurfaceContext } from '../../../shared/react/surface-context.ts';
import { useLatest } from '../../../shared/react/use-latest.ts';
import { useRequiredContext } from '../../../shared/react/use-required-context.ts';
import type { HotkeyOptions, Hotkeys, PlacedHotkeyOptions } from '../create-hotkeys.ts';

/** Handles an action for the window, or the main HUD, around this component. The top window's handler wins. */
export function useHotkey<Action extends string>(
  hotkeys: Hotkeys<Action>,
  action: NoInfer<Action>,
  handler: () => void,
  options: HotkeyOptions & { enabled?: boolean } = {},
): void {
  usePlacedHotkey(hotkeys, action, handler, options);
}

/** `useHotkey` with the options that only Visor's widgets use. */
export function usePlacedHotkey<Action extends string>(
  hotkeys: Hotkeys<Action>,
  action: Action,
  handler: () => void,
  { onRelease, always, keepsHold, enabled = true }: PlacedHotkeyOptions & { enabled?: boolean },
): void {
  const surface = useRequiredContext(SurfaceContext, 'useHotkey');
  const latest = useLatest({ handler, onRelease });

  useEffect(() => {
    const options: PlacedHotkeyOptions = {
      surface,
      always,
      keepsHold,
      onRelease: () => latest.current.onRelease?.(),
    };
    return enabled ? hotkeys.on(action, () => latest.current.handler(), options) : undefined;
  }, [hotkeys, action, surface, always, keepsHold, enabled, latest]);
}
