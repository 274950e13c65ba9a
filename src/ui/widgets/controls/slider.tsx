import {
  forwardRef,
  useContext,
  useEffect,
  useRef,
  type CSSProperties,
  type InputHTMLAttributes,
} from 'react';
import { HudError, quote } from '../../../shared/hud-error.ts';
import { useLatest } from '../../../shared/react/use-latest.ts';
import { InputContext } from '../../../features/input/react/input-context.ts';
import { withMainText } from '../main-text.ts';
import { Field, useControlHandle, type LabelProps } from './field.tsx';
import { emitSound, type SoundProps } from './sounds.ts';
import { useValue, type ValueProps } from './use-value.ts';
import { watchRelease, type ReleaseWatch } from './watch-release.ts';

type NativeProps = Omit<
  InputHTMLAttributes<HTMLInputElement>,
  'type' | 'children' | 'value' | 'defaultValue'
>;

export interface SliderProps extends NativeProps, ValueProps<number>, LabelProps, SoundProps {
  /** The lowest value. @default 0 */
  min?: number;
  /** The highest value. @default 100 */
  max?: number;
  /** What one press of an arrow moves it by, and what a drag snaps to. @default 1 */
  step?: number | 'any';
  /** Shows the value as text beside the slider, and gives screen readers the same. */
  format?: (value: number) => string;
  /** Called once when the player lets go of the pointer, key or pad that changed the value. */
  onValueCommit?: (value: number) => void;
}

/** Picks a number from a range by pointer, keys or pad. */
export const Slider = /* @__PURE__ */ withMainText(
  'label',
  /* @__PURE__ */ forwardRef<HTMLInputElement, SliderProps>(function Slider(
    {
      id,
      label,
      min = 0,
      max = 100,
      step = 1,
      format,
      value,
      defaultValue,
      onValueChange,
      onValueCommit,
      onChange,
      sound = 'slider',
      style,
      ...attributes
    },
    forwardedRef,
  ) {
    if (!(min <= max && Number.isFinite(max - min))) {
      throw new HudError(
        'invalid-option',
        `<Slider> got min ${quote(min)} and max ${quote(max)}. Pass finite numbers, with min no more than max.`,
      );
    }
    const [given = min, change] = useValue({ value, defaultValue, onValueChange });
    const shown = given > min ? Math.min(given, max) : min;
    const text = format?.(shown);

    const input = useContext(InputContext);
    const ref = useRef<HTMLInputElement>(null);
    const release = useRef<ReleaseWatch>(undefined);
    const commit = useLatest(onValueCommit);
    const hasLabel = label !== undefined;
    useControlHandle(forwardedRef, ref, hasLabel);
    useEffect(() => {
      release.current = watchRelease(ref.current!, input, (last) => commit.current?.(last));
      return release.current.stop;
    }, [input, commit, hasLabel]);

    return (
      <Field id={id} label={label}>
        {(controlId) => (
          <>
            <input
              aria-valuetext={text}
              tabIndex={0}
              {...attributes}
              ref={ref}
              id={controlId}
              type="range"
              min={min}
              max={max}
              step={step}
              value={shown}
              data-hud-slider=""
              style={{ '--hud-slider-share': (shown - min) / (max - min) || 0, ...style } as CSSProperties}
              onChange={(event) => {
                emitSound(event.target, sound);
                onChange?.(event);
                const next = event.target.valueAsNumber;
                change(next);
                release.current?.note(next);
              }}
            />
            {format && (
              <span data-hud-slider-value="" aria-hidden>
                {text}
              </span>
            )}
          </>
        )}
      </Field>
    );
  }),
);
