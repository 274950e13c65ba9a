import {
  forwardRef,
  useId,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
  type RefAttributes,
  type SelectHTMLAttributes,
  type SyntheticEvent,
  type TouchEvent,
} from 'react';
import { useRequiredContext } from '../../../shared/react/use-required-context.ts';
import { InputContext } from '../../../features/input/react/input-context.ts';
import { withMainText } from '../main-text.ts';
import { Field, useControlHandle, type LabelProps } from './field.tsx';
import { SelectList } from './select-list.tsx';
import { emitSound, type SoundProps } from './sounds.ts';
import { useSpareArrows } from './use-spare-arrows.ts';
import { useValue, type ValueProps } from './use-value.ts';

type Choice = string | number;
type NativeProps = Omit<
  SelectHTMLAttributes<HTMLSelectElement>,
  'children' | 'multiple' | 'value' | 'defaultValue'
>;

export interface SelectOption<Value extends Choice = string> {
  value: Value;
  label: string;
  disabled?: boolean;
}

export interface SelectProps<Value extends Choice = string>
  extends NativeProps, ValueProps<Value>, LabelProps, SoundProps {
  /** The choices, in the order of the list. */
  options: readonly SelectOption<Value>[];
  /** Shown while the value is none of the options. Without it and a value, the first option is chosen. */
  placeholder?: string;
}

/** The keys with which a browser opens its own list. A gamepad's confirm button arrives as Enter. */
const opensList = ({ key, altKey }: KeyboardEvent): boolean =>
  /^(Enter| |F4)$/.test(key) || (altKey && /^Arrow(Up|Down)$/.test(key));

/** Whether the finger lifts on the element. The end of a touch that scrolled cannot be cancelled. */
function isTap({ cancelable, changedTouches, currentTarget }: TouchEvent): boolean {
  const { clientX: x, clientY: y } = changedTouches[0]!;
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return cancelable && x >= left && x <= right && y >= top && y <= bottom;
}

/** One choice out of several. The value keeps its type: a number comes back as a number. */
export const Select = /* @__PURE__ */ withMainText(
  'label',
  /* @__PURE__ */ forwardRef<HTMLSelectElement, SelectProps<Choice>>(function Select(
    {
      id,
      label,
      options,
      placeholder,
      value,
      defaultValue,
      onValueChange,
      onChange,
      onKeyDown,
      onMouseDown,
      onClick,
      onTouchEnd,
      sound = 'select',
      ...attributes
    },
    forwardedRef,
  ) {
    const input = useRequiredContext(InputContext, '<Select>');
    const ref = useRef<HTMLSelectElement>(null);
    useControlHandle(forwardedRef, ref, label !== undefined);
    const listId = useId();
    // The native element holds the value and takes part in forms. Only its list is replaced.
    const [openSelect, setOpenSelect] = useState<HTMLSelectElement | null>(null);
    if (openSelect && attributes.disabled) setOpenSelect(null);
    const [given, change] = useValue({ value, defaultValue, onValueChange });
    const enabled = options.filter((option) => !option.disabled);
    const chosen =
      given === undefined && placeholder === undefined
        ? enabled[0]
        : options.find((option) => option.value === given);

    function open(event?: SyntheticEvent): void {
      if (event?.defaultPrevented) return;
      event?.preventDefault();
      if (!ref.current!.matches(':disabled,[aria-disabled=true]')) setOpenSelect(ref.current);
    }

    function choose(option: SelectOption<Choice>): void {
      const select = ref.current!;
      setOpenSelect(null);
      if (option === chosen) return;
      select.value = String(option.value);
      for (const type of ['input', 'change']) select.dispatchEvent(new Event(type, { bubbles: true }));
    }

    useSpareArrows(input, ref, () => open());

    return (
      <Field id={id} label={label}>
        {(controlId) => (
          <>
            <select
              {...attributes}
              ref={ref}
              id={controlId}
              value={chosen?.value ?? ''}
              data-hud-select=""
              aria-expanded={openSelect !== null}
              aria-controls={openSelect ? listId : undefined}
              onKeyDown={(event) => {
                onKeyDown?.(event);
                if (opensList(event)) open(event);
              }}
              onMouseDown={(event) => {
                onMouseDown?.(event);
                // The browser opens its own list here.
                event.preventDefault();
              }}
              onClick={(event) => {
                onClick?.(event);
                open(event);
              }}
              onTouchEnd={(event) => {
                onTouchEnd?.(event);
                if (isTap(event)) open(event);
              }}
              onChange={(event) => {
                const { value: picked } = options[event.target.selectedIndex - (chosen ? 0 : 1)]!;
                emitSound(event.target, sound);
                onChange?.(event);
                change(picked);
              }}
            >
              {!chosen && (
                <option value="" disabled hidden>
                  {placeholder}
                </option>
              )}
              {options.map((option) => (
                <option key={option.value} value={option.value} disabled={option.disabled}>
                  {option.label}
                </option>
              ))}
            </select>
            {openSelect && (
              <SelectList
                id={listId}
                input={input}
                select={openSelect}
                options={options}
                chosen={chosen}
                onChoose={choose}
                onClose={() => setOpenSelect(null)}
              />
            )}
          </>
        )}
      </Field>
    );
  }),
) as <Value extends Choice>(props: SelectProps<Value> & RefAttributes<HTMLSelectElement>) => ReactElement;
