import {
  forwardRef,
  useEffect,
  useId,
  useImperativeHandle,
  useRef,
  useState,
  type HTMLAttributes,
  type ReactNode,
} from 'react';
import { attempt } from '../../../shared/attempt.ts';
import { useLabel } from '../../../shared/react/labels-context.ts';
import { useRequiredContext } from '../../../shared/react/use-required-context.ts';
import type { CaptureOptions, CaptureOutcome } from '../../../features/input/capture-binding.ts';
import { InputContext } from '../../../features/input/react/input-context.ts';
import { Prompt, useBinding, type PromptProps } from '../../../features/input/react/prompt.tsx';
import { Button } from '../controls/button.tsx';
import type { SoundProps } from '../controls/sounds.ts';
import { useInterruption } from './use-interruption.ts';

type Device = 'keyboard' | 'gamepad';

export interface BindingFieldProps
  extends
    HTMLAttributes<HTMLDivElement>,
    Pick<PromptProps, 'hotkeys' | 'action' | 'padStyle' | 'names'>,
    Pick<CaptureOptions, 'onConflict'>,
    SoundProps {
  /** The action's name, as the player knows it. */
  label: ReactNode;
  /** Shows only this device's binding. @default both, side by side */
  device?: Device;
  /** Keys and buttons that cancel and are not bound. `[]` lets the player bind Escape. @default ['Escape'] */
  cancelOn?: readonly string[];
  /** Milliseconds that it waits for a press. `Infinity` waits without end. @default 5000 */
  timeout?: number;
  /** The player's name for another action, for the message about a refused or swapped binding. @default the action itself */
  nameOf?: (action: string) => string;
  /** Called when it stops waiting, with what came of it. */
  onCapture?: (outcome: CaptureOutcome) => void;
  /** Stops the player from changing it. @default false */
  disabled?: boolean;
}

/** A row of a settings screen: an action's name, and a button for each device that rebinds it to the next press. */
export const BindingField = /* @__PURE__ */ forwardRef<HTMLDivElement, BindingFieldProps>(
  function BindingField(
    {
      hotkeys,
      action,
      label,
      device,
      onConflict,
      cancelOn = ['Escape'],
      timeout = 5000,
      nameOf = String,
      onCapture,
      padStyle,
      names,
      sound,
      disabled,
      ...attributes
    },
    forwardedRef,
  ) {
    const input = useRequiredContext(InputContext, '<BindingField>');
    const { report } = input.routing.runtime;
    const ref = useRef<HTMLDivElement>(null);
    useImperativeHandle(forwardedRef, () => ref.current!, []);
    const id = useId();
    const binding = useBinding(hotkeys, action);
    const [listeningTo, setListeningTo] = useState<Device>();
    const [conflict, setConflict] = useState<{ result: 'refused' | 'swapped'; actions: readonly string[] }>();
    const capture = useRef<AbortController | undefined>(undefined);
    useInterruption(input, ref, () => capture.current?.abort(), disabled);

    // Any later change, such as a reset, outdates the message.
    useEffect(() => hotkeys.subscribe(() => setConflict(undefined)), [hotkeys]);

    const others = conflict?.actions.map((other) => nameOf(other)).join(', ') ?? '';
    const messages = {
      refused: useLabel('conflict', `Already used for ${others}`, others),
      swapped: useLabel('swapped', `Swapped with ${others}`, others),
    };
    const listening = useLabel(
      'listening',
      listeningTo === 'gamepad' ? 'Press a button' : 'Press a key',
      listeningTo ?? 'keyboard',
    );
    const unbound = useLabel('unbound', 'Not set');

    async function rebind(from: Device): Promise<void> {
      const controller = (capture.current = new AbortController());
      const { timers } = input.routing.runtime;
      const stopTimer = Number.isFinite(timeout)
        ? timers.after(timeout, () => controller.abort())
        : undefined;
      setListeningTo(from);
      setConflict(undefined);
      const outcome = await hotkeys.capture(action, {
        device: from,
        onConflict,
        cancelOn,
        signal: controller.signal,
      });
      stopTimer?.();
      if (capture.current === controller) setListeningTo(undefined);
      if (outcome.status !== 'cancelled' && outcome.conflicts.length > 0 && onConflict !== 'share')
        setConflict({
          result: outcome.status === 'refused' ? 'refused' : 'swapped',
          actions: outcome.conflicts,
        });
      attempt(report, () => onCapture?.(outcome));
    }

    function contentFor(shown: Device): ReactNode {
      if (shown === listeningTo) return listening;
      if (!binding[shown === 'gamepad' ? 'button' : 'key']) return unbound;
      return <Prompt hotkeys={hotkeys} action={action} device={shown} padStyle={padStyle} names={names} />;
    }

    return (
      <div {...attributes} ref={ref} data-hud-binding-field={device ?? 'both'}>
        <span id={id} data-hud-binding-label="">
          {label}
        </span>
        {(device ? [device] : (['keyboard', 'gamepad'] as const)).map((shown) => (
          <Button
            key={shown}
            id={`${id}-${shown}`}
            aria-labelledby={`${id} ${id}-${shown}`}
            data-device={shown}
            data-listening={shown === listeningTo ? '' : undefined}
            disabled={disabled}
            sound={sound}
            onClick={() => void rebind(shown).catch(input.routing.runtime.report)}
          >
            {contentFor(shown)}
          </Button>
        ))}
        <span role="status" data-hud-binding-status={conflict?.result ?? ''}>
          {conflict ? messages[conflict.result] : listeningTo && listening}
        </span>
      </div>
    );
  },
);
