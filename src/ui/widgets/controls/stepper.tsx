import {
  forwardRef,
  useRef,
  useState,
  type HTMLAttributes,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import { HudError, quote } from '../../../shared/hud-error.ts';
import { formatter } from '../../../shared/intl.ts';
import { useLabel } from '../../../shared/react/labels-context.ts';
import { useLanguage } from '../../../shared/react/language-context.ts';
import { useRequiredContext } from '../../../shared/react/use-required-context.ts';
import { InputContext } from '../../../features/input/react/input-context.ts';
import { withMainText } from '../main-text.ts';
import { Button } from './button.tsx';
import { Field, type LabelProps } from './field.tsx';
import { emitSound, type SoundProps } from './sounds.ts';
import { createTypedText } from './typed-text.ts';
import { useSpareArrows } from './use-spare-arrows.ts';
import { useValue, type ValueProps } from './use-value.ts';

export interface StepperProps
  extends
    Omit<HTMLAttributes<HTMLSpanElement>, 'defaultValue' | 'children'>,
    ValueProps<number>,
    LabelProps,
    SoundProps {
  /** The lowest value. @default 0 */
  min?: number;
  /** The highest value. @default Infinity */
  max?: number;
  /** What one press adds or takes away. Page Up and Page Down take ten steps. @default 1 */
  step?: number;
  /** Gives the text of the value, also for screen readers. @default the number in the player's language */
  format?: (value: number) => string;
  /** Stops the player from changing it. @default false */
  disabled?: boolean;
  /** The name under which a form submits the value. */
  name?: string;
}

const STEPS_PER_PAGE = 10;
/** The digits after the point that a value keeps, so that 0.1 and 0.2 make 0.3. */
const DECIMALS = 8;

/** A quantity between a minus and a plus button, which repeat while they are held. */
export const Stepper = /* @__PURE__ */ withMainText(
  'label',
  /* @__PURE__ */ forwardRef<HTMLSpanElement, StepperProps>(function Stepper(
    {
      id,
      label,
      min = 0,
      max = Infinity,
      step = 1,
      format,
      disabled,
      name,
      value,
      defaultValue,
      onValueChange,
      onKeyDown,
      sound = 'stepper',
      'aria-label': ariaLabel,
      'aria-labelledby': labelledBy,
      'aria-describedby': describedBy,
      tabIndex = 0,
      ...attributes
    },
    ref,
  ) {
    if (!(min <= max && step > 0 && step < Infinity)) {
      throw new HudError(
        'invalid-option',
        `<Stepper> got min ${quote(min)}, max ${quote(max)} and step ${quote(step)}. Pass numbers, with min no more than max and a step above 0.`,
      );
    }
    const input = useRequiredContext(InputContext, '<Stepper>');
    const language = useLanguage();
    const decreaseLabel = useLabel('decrease', 'Decrease');
    const increaseLabel = useLabel('increase', 'Increase');
    // No text field: a window that opened with focus in one would bring up a phone's keyboard.
    const spinButton = useRef<HTMLSpanElement>(null);
    const [type] = useState(createTypedText);
    const [given, change] = useValue({ value, defaultValue, onValueChange });

    const clamp = (amount: number): number => Math.max(min, Math.min(amount, max));
    const origin = Number.isFinite(min) ? min : 0;
    const shown = clamp(given !== undefined && Number.isFinite(given) ? given : origin);
    const text =
      format?.(shown) ??
      formatter(Intl.NumberFormat, language, { maximumFractionDigits: DECIMALS }).format(shown);

    function set(amount: number): void {
      const next = clamp(Number(amount.toFixed(DECIMALS)));
      if (disabled || next === shown || !Number.isFinite(next)) return;
      emitSound(spinButton.current!, sound);
      change(next);
    }

    function amountFor(event: KeyboardEvent<HTMLElement>): number | undefined {
      if (event.altKey || event.ctrlKey || event.metaKey) return undefined;
      if (/^\d$/.test(event.key)) return origin + Math.round((Number(type(event)) - origin) / step) * step;
      const forward = getComputedStyle(event.currentTarget).direction === 'rtl' ? -step : step;
      return {
        ArrowLeft: shown - forward,
        ArrowRight: shown + forward,
        PageDown: shown - step * STEPS_PER_PAGE,
        PageUp: shown + step * STEPS_PER_PAGE,
        Home: min,
        End: max,
      }[event.key];
    }

    useSpareArrows(input, spinButton, (steps) => set(shown + steps * step));

    const stepButton = (sign: number, buttonLabel: string, limit: number): ReactElement => (
      <Button
        repeat
        sound={false}
        tabIndex={-1}
        disabled={disabled}
        // Not `disabled`, which would drop focus at the limit.
        aria-disabled={shown === limit || undefined}
        aria-label={buttonLabel}
        data-hud-stepper-button={sign > 0 ? 'increase' : 'decrease'}
        onClick={() => set(shown + sign * step)}
      />
    );

    return (
      <Field id={id} label={label}>
        {(controlId, labelId) => (
          <span
            {...attributes}
            ref={ref}
            id={controlId}
            data-hud-stepper=""
            onKeyDown={(event) => {
              onKeyDown?.(event);
              const amount = event.defaultPrevented ? undefined : amountFor(event);
              if (amount === undefined) return;
              event.preventDefault();
              set(amount);
            }}
          >
            {stepButton(-1, decreaseLabel, min)}
            <span
              ref={spinButton}
              role="spinbutton"
              tabIndex={disabled ? undefined : tabIndex}
              aria-label={ariaLabel}
              aria-labelledby={labelledBy ?? labelId}
              aria-describedby={describedBy}
              aria-disabled={disabled}
              aria-valuemin={Number.isFinite(min) ? min : undefined}
              aria-valuemax={Number.isFinite(max) ? max : undefined}
              aria-valuenow={shown}
              aria-valuetext={text}
              data-hud-stepper-value=""
            >
              {text}
            </span>
            {stepButton(1, increaseLabel, max)}
            {name && <input type="hidden" name={name} value={shown} disabled={disabled} />}
          </span>
        )}
      </Field>
    );
  }),
);
