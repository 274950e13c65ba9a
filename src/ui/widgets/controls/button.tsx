import {
  forwardRef,
  useEffect,
  useImperativeHandle,
  useRef,
  useState,
  type ButtonHTMLAttributes,
  type MouseEvent,
} from 'react';
import { HudError } from '../../../shared/hud-error.ts';
import { useLatest } from '../../../shared/react/use-latest.ts';
import { awaitsPlayer } from '../../../shared/player-promise.ts';
import { useRequiredContext } from '../../../shared/react/use-required-context.ts';
import { InputContext } from '../../../features/input/react/input-context.ts';
import { withMainText } from '../main-text.ts';
import { skinAttributes, type ButtonSkin } from './button-skin.ts';
import { watchHold } from './hold.ts';
import type { NineSlice } from './nine-slice.ts';
import { emitSound, type SoundProps } from './sounds.ts';

export interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'onClick'>, SoundProps {
  /** Its look: `primary` for the main action, `danger` for one that destroys, `quiet` for a minor one. @default 'default' */
  variant?: 'default' | 'primary' | 'danger' | 'quiet';
  /** One nine-slice picture, or one for each state, in place of the theme's background and border. */
  skin?: NineSlice | ButtonSkin;
  /** If it returns a promise, the button is busy until that settles. */
  onClick?: (event: MouseEvent<HTMLButtonElement>) => unknown;
  /** Called in place of `onClick` once the button has been held for `holdDelay`. It may return a promise too. */
  onLongPress?: () => unknown;
  /** Clicks again and again while it is held. @default false */
  repeat?: boolean;
  /** Milliseconds until a press counts as held. @default 400 with `repeat`, else 500 */
  holdDelay?: number;
  /** Milliseconds between repeats. @default 80 */
  repeatInterval?: number;
  /** Shows a spinner and ignores presses, but keeps focus. @default false */
  busy?: boolean;
}

/** A button that can repeat while it is held, take a long press, and stay busy until a promise settles. */
export const Button = /* @__PURE__ */ withMainText(
  'children',
  /* @__PURE__ */ forwardRef<HTMLButtonElement, ButtonProps>(function Button(
    {
      variant = 'default',
      skin,
      onClick,
      onLongPress,
      onKeyDown,
      repeat = false,
      holdDelay = repeat ? 400 : 500,
      repeatInterval = 80,
      busy = false,
      sound = 'button',
      ...attributes
    },
    forwardedRef,
  ) {
    const { routing } = useRequiredContext(InputContext, '<Button>');
    if (repeat && onLongPress) {
      throw new HudError('invalid-option', '<Button> got both "repeat" and "onLongPress". Keep one of them.');
    }
    const ref = useRef<HTMLButtonElement>(null);
    useImperativeHandle(forwardedRef, () => ref.current!, []);

    const [isWaiting, setIsWaiting] = useState(false);
    // The state alone would let a second press in before React has rendered.
    const hasWork = useRef(false);
    const isBusy = busy || isWaiting;

    function wait(isOn: boolean): void {
      hasWork.current = isOn;
      setIsWaiting(isOn);
    }

    /** Returns whether the press was taken. */
    function press(handler: (() => unknown) | undefined): boolean {
      if (hasWork.current || ref.current!.matches('[aria-disabled=true]')) return false;
      emitSound(ref.current!, sound);
      const work = handler?.() as PromiseLike<unknown> | undefined;
      if (typeof work?.then === 'function' && !awaitsPlayer(work)) {
        wait(true);
        Promise.resolve(work)
          .catch(routing.runtime.report)
          .finally(() => wait(false));
      }
      return true;
    }

    const longPress = useLatest(() => press(onLongPress));
    const canBeHeld = repeat || onLongPress !== undefined;
    useEffect(() => {
      if (!canBeHeld) return undefined;
      return watchHold(ref.current!, routing, {
        delay: holdDelay,
        interval: repeat ? repeatInterval : undefined,
        onHold: (click) => (repeat ? click() : longPress.current()),
      });
    }, [canBeHeld, repeat, holdDelay, repeatInterval, routing, longPress]);

    return (
      <button
        type="button"
        // Safari focuses a button, by a click or by Tab, only if it has a tabIndex.
        tabIndex={0}
        {...attributes}
        {...(skin && skinAttributes(skin, attributes.style))}
        {...(isBusy && { 'aria-disabled': true, 'aria-busy': true, 'data-busy': '' })}
        ref={ref}
        data-hud-button={variant}
        onClick={(event) => {
          if (!press(() => onClick?.(event))) event.preventDefault();
        }}
        onKeyDown={(event) => {
          onKeyDown?.(event);
          // A browser clicks for each key repeat of Enter, which would repeat a purchase.
          if (event.repeat && event.key === 'Enter') event.preventDefault();
        }}
      />
    );
  }),
);
