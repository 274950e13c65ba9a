import {
  forwardRef,
  type HTMLAttributes,
  type ReactElement,
  type ReactNode,
  type RefAttributes,
} from 'react';
import { useRequiredContext } from '../../../shared/react/use-required-context.ts';
import { InputContext } from '../../../features/input/react/input-context.ts';
import { withMainText } from '../main-text.ts';
import { Field, type LabelProps } from './field.tsx';
import { chooseByKey, type Orientation } from './roving-focus.ts';
import { emitSound, type SoundProps } from './sounds.ts';
import { useValue, type ValueProps } from './use-value.ts';

export interface ChoiceOption<Value extends string | number = string> {
  value: Value;
  label: ReactNode;
  /** Stops the player from choosing it. */
  disabled?: boolean;
}

export interface ChoiceGroupProps<Value extends string | number = string>
  extends
    Omit<HTMLAttributes<HTMLSpanElement>, 'defaultValue' | 'children'>,
    ValueProps<Value>,
    LabelProps,
    SoundProps {
  /** Without a value, the first that is enabled is chosen. With a value that is none of these, none is. */
  options: readonly ChoiceOption<Value>[];
  /** Whether the options are in a row or a column. @default 'horizontal' */
  orientation?: Orientation;
  /** Stops the player from changing it. @default false */
  disabled?: boolean;
  /** The name under which a form submits the value. */
  name?: string;
}

/** One choice out of a few, all of them in view. The value keeps its type: a number comes back as a number. */
export const ChoiceGroup = /* @__PURE__ */ withMainText(
  'label',
  /* @__PURE__ */ forwardRef<HTMLSpanElement, ChoiceGroupProps<string | number>>(function ChoiceGroup(
    {
      id,
      label,
      options,
      orientation = 'horizontal',
      disabled,
      name,
      value,
      defaultValue,
      onValueChange,
      onKeyDown,
      tabIndex = 0,
      sound = 'select',
      ...attributes
    },
    ref,
  ) {
    const { focus } = useRequiredContext(InputContext, '<ChoiceGroup>');
    const [given, change] = useValue({ value, defaultValue, onValueChange });
    const firstEnabled = options.find((option) => !option.disabled);
    const chosen = given === undefined ? firstEnabled : options.find((option) => option.value === given);
    const tabStop = chosen && !chosen.disabled ? chosen : firstEnabled;

    return (
      <Field id={id} label={label}>
        {(controlId, labelId) => (
          <span
            role="radiogroup"
            aria-labelledby={labelId}
            aria-orientation={orientation}
            aria-disabled={disabled}
            {...attributes}
            ref={ref}
            id={controlId}
            data-hud-choice-group={orientation}
            onKeyDown={(event) => {
              onKeyDown?.(event);
              if (!event.defaultPrevented) chooseByKey(event, orientation, focus);
            }}
          >
            {options.map((option) => (
              <button
                key={option.value}
                type="button"
                role="radio"
                aria-checked={option === chosen}
                tabIndex={option === tabStop ? tabIndex : -1}
                disabled={disabled || option.disabled}
                data-hud-choice=""
                onClick={({ currentTarget }) => {
                  if (option === chosen) return;
                  emitSound(currentTarget, sound);
                  change(option.value);
                }}
              >
                {option.label}
              </button>
            ))}
            {name && chosen && <input type="hidden" name={name} value={chosen.value} disabled={disabled} />}
          </span>
        )}
      </Field>
    );
  }),
) as <Value extends string | number>(
  props: ChoiceGroupProps<Value> & RefAttributes<HTMLSpanElement>,
) => ReactElement;
