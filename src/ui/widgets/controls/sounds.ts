import { useEffect } from 'react';
import { attempt } from '../../../shared/attempt.ts';
import { useLatest } from '../../../shared/react/use-latest.ts';
import { useRequiredContext } from '../../../shared/react/use-required-context.ts';
import { InputContext } from '../../../features/input/react/input-context.ts';

/** The name that a widget gives its sound, or one that a game chose with the `sound` prop. */
export type WidgetSound =
  'button' | 'close' | 'toggle' | 'slider' | 'stepper' | 'select' | 'tab' | (string & {});

export interface SoundProps {
  /** What `useWidgetSounds` hears, or `false` for silence. @default the widget's own name */
  sound?: WidgetSound | false;
}

// An event, because it reaches the root from every window and portal. A context that was provided
// in the main HUD would not.
const SOUND_EVENT = 'hud-sound';

export function emitSound(widget: Element, sound: WidgetSound | false): void {
  if (sound) widget.dispatchEvent(new CustomEvent(SOUND_EVENT, { bubbles: true, detail: sound }));
}

/** Calls back whenever the player operates a widget anywhere in this HUD. Use it once, in the main HUD. */
export function useWidgetSounds(play: (sound: WidgetSound, widget: HTMLElement) => void): void {
  const { routing } = useRequiredContext(InputContext, 'useWidgetSounds');
  const latest = useLatest(play);

  useEffect(() => {
    const { root, runtime } = routing;
    const onSound = (event: Event): void => {
      attempt(runtime.report, () =>
        latest.current((event as CustomEvent<WidgetSound>).detail, event.target as HTMLElement),
      );
    };
    root?.addEventListener(SOUND_EVENT, onSound);
    return () => root?.removeEventListener(SOUND_EVENT, onSound);
  }, [routing, latest]);
}
