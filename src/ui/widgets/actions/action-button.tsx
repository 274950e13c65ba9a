import {
  forwardRef,
  useEffect,
  useImperativeHandle,
  useRef,
  useState,
  type ButtonHTMLAttributes,
  type ReactNode,
} from 'react';
import { attempt } from '../../../shared/attempt.ts';
import { useLatest } from '../../../shared/react/use-latest.ts';
import { useRequiredContext } from '../../../shared/react/use-required-context.ts';
import { InputContext } from '../../../features/input/react/input-context.ts';
import { mayBeHeld } from '../../../features/input/scopes.ts';
import { Prompt } from '../../../features/input/react/prompt.tsx';
import { read, type LiveSource } from '../../../features/live/source.ts';
import { emitSound, type SoundProps } from '../controls/sounds.ts';
import {
  createPressTracker,
  type ActionPress,
  type ActionRelease,
  type PressHandlers,
} from './action-press.ts';
import { useCoolingMark } from './cooling.ts';
import { Cooldown } from './cooldown.tsx';
import { Hotkey, type ActionProps } from './hotkey.tsx';
import { isUsable, useInterruption } from './use-interruption.ts';

export interface ActionButtonProps
  extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'onClick'>, ActionProps, SoundProps {
  /** Called as the key, pad button, mouse button or finger goes down. */
  onPress?: (press: ActionPress) => void;
  /** Called once for each `onPress`, when the press ends for any reason. */
  onRelease?: (release: ActionRelease) => void;
  /** Milliseconds until it can be pressed again. Above 0 it shows a sweep and ignores presses. @default 0 */
  cooldown?: LiveSource<number>;
  /** Milliseconds of the whole cooldown. @default the highest `cooldown` since it was last 0 */
  cooldownDuration?: LiveSource<number>;
  /** Shown in the corner. `null` shows nothing. @default the action's `<Prompt>` */
  prompt?: ReactNode;
}

/** One action of the game, by key, pad, click or touch. It fires on the press, where a `<Button>` waits for the release. */
export const ActionButton = /* @__PURE__ */ forwardRef<HTMLButtonElement, ActionButtonProps>(
  function ActionButton(
    {
      hotkeys,
      action,
      onPress,
      onRelease,
      cooldown = 0,
      cooldownDuration,
      prompt,
      sound = 'action',
      'aria-label': label,
      children,
      ...attributes
    },
    forwardedRef,
  ) {
    const input = useRequiredContext(InputContext, '<ActionButton>');
    const { report } = input.routing.runtime;
    const ref = useRef<HTMLButtonElement>(null);
    useImperativeHandle(forwardedRef, () => ref.current!, []);

    const isCooling = (): boolean => read(cooldown) > 0;
    useCoolingMark(ref, isCooling);

    const [tracker] = useState(createPressTracker);
    const handlers = useLatest<PressHandlers>({
      isReady: () => isUsable(input, ref.current) && !ref.current!.matches(':disabled') && !isCooling(),
      onPress(press) {
        emitSound(ref.current!, sound);
        attempt(report, () => onPress?.(press));
      },
      onRelease: (release) => attempt(report, () => onRelease?.(release)),
    });
    useEffect(() => tracker.bind(ref.current!, handlers), [tracker, handlers]);
    useInterruption(input, ref, tracker.cancel, attributes.disabled, () =>
      mayBeHeld(input.scopes, ref.current, action),
    );

    return (
      // Safari focuses a button by Tab only if it has a tabIndex.
      <button type="button" tabIndex={0} {...attributes} ref={ref} data-hud-action-button="">
        <Hotkey
          user="<ActionButton>"
          hotkeys={hotkeys}
          action={action}
          disabled={attributes.disabled}
          onPress={tracker.pressHotkey}
          onRelease={tracker.releaseHotkey}
        />
        {/* A button's own `aria-label` must hold all its visible text, which the prompt and the seconds are part of. */}
        <span data-hud-action-content="" role={label && 'img'} aria-label={label}>
          {children}
        </span>
        <Cooldown remaining={cooldown} duration={cooldownDuration} />
        <span data-hud-action-prompt="" aria-hidden>
          {prompt === undefined ? hotkeys && action && <Prompt hotkeys={hotkeys} action={action} /> : prompt}
        </span>
      </button>
    );
  },
);
