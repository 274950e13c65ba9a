import {
  cloneElement,
  forwardRef,
  isValidElement,
  useState,
  type DOMAttributes,
  type HTMLAttributes,
  type ReactElement,
  type ReactNode,
} from 'react';
import { HudError, quote } from '../../core/hud-error.ts';
import { useRequiredContext } from '../../core/react/use-required-context.ts';
import { InputContext } from '../../input/react/input-context.ts';
import type { Side } from '../overlay/place-beside.ts';
import { Bubble } from './bubble.tsx';
import type { Cause } from './follow-cause.ts';

export interface TooltipProps extends Omit<HTMLAttributes<HTMLDivElement>, 'content'> {
  /** Rendered only while it shows. With none, there is no tooltip. */
  content: ReactNode;
  /** Where it goes if there is room. @default 'top' */
  side?: Side;
  /** Milliseconds of hover or focus before it shows, unless another tooltip is showing. @default 350 */
  delay?: number;
  /** Whether the mouse can move onto it. Turn it off in a grid, where it would hide the neighbours. @default true */
  hoverable?: boolean;
  /** One element, which must pass `onPointerEnter`, `onPointerDown` and `onFocus` on to the DOM. */
  children: ReactElement;
}

/** Explains its child on hover, on focus by keys or gamepad, and on a long press. */
export const Tooltip = /* @__PURE__ */ forwardRef<HTMLDivElement, TooltipProps>(function Tooltip(
  { children, content, ...bubble },
  ref,
) {
  // At rest it is this state and three handlers: no effect, listener or element, however many there are.
  const input = useRequiredContext(InputContext, '<Tooltip>');
  const [cause, setCause] = useState<Cause>();
  if (!isValidElement<DOMAttributes<HTMLElement>>(children)) {
    throw new HudError(
      'invalid-tooltip-child',
      `<Tooltip> needs one element as its child, not ${quote(children)}. Wrap it in a <button> or a <span>.`,
    );
  }

  const own = children.props;
  const trigger = cloneElement(children, {
    onPointerEnter(event) {
      own.onPointerEnter?.(event);
      const { currentTarget: anchor, pointerType, buttons } = event;
      if (pointerType !== 'touch' && !buttons) setCause({ kind: 'hover', anchor });
    },
    onPointerDown(event) {
      own.onPointerDown?.(event);
      const { currentTarget: anchor, pointerType, nativeEvent } = event;
      if (pointerType === 'touch') setCause({ kind: 'touch', anchor, down: nativeEvent });
    },
    onFocus(event) {
      own.onFocus?.(event);
      const { device } = input.api.state;
      if (device === 'keyboard' || device === 'gamepad')
        setCause({ kind: 'focus', anchor: event.currentTarget });
    },
  });

  const hasContent = Boolean(content) || content === 0;
  if (cause && !hasContent) setCause(undefined);
  const end = (): void => setCause((current) => (current === cause ? undefined : current));

  return (
    <>
      {trigger}
      {cause && (
        <Bubble {...bubble} ref={ref} input={input} cause={cause} onEnd={end}>
          {content}
        </Bubble>
      )}
    </>
  );
});
