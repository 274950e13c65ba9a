import { forwardRef, useState, type HTMLAttributes, type ReactElement, type ReactNode } from 'react';
import { PartBoundary } from '../../../shared/react/part-boundary.tsx';
import { useRequiredContext } from '../../../shared/react/use-required-context.ts';
import { InputContext } from '../../../features/input/react/input-context.ts';
import { withMainText } from '../main-text.ts';
import type { Side } from '../overlay/place-beside.ts';
import { renderTrigger } from '../overlay/trigger.tsx';
import { markWrapper } from '../../../shared/react/wrappers.ts';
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
  /** One element, which it makes focusable. A component must pass `tabIndex`, `onPointerEnter`, `onPointerDown` and `onFocus` on to the DOM. */
  children: ReactElement;
}

/** Explains its child on hover, on focus by keys or gamepad, and on a long press. */
export const Tooltip = /* @__PURE__ */ withMainText(
  'content',
  /* @__PURE__ */ markWrapper(
    'trigger',
    /* @__PURE__ */ forwardRef<HTMLDivElement, TooltipProps>(function Tooltip(
      { children, content, ...bubble },
      ref,
    ) {
      // At rest it is this state and three handlers: no listener or element, however many there are.
      const input = useRequiredContext(InputContext, '<Tooltip>');
      // Undefined until its first use, and null between uses.
      const [cause, setCause] = useState<Cause | null>();
      const trigger = renderTrigger('Tooltip', children, ({ props: own }) => ({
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
      }));

      const end = (): void => setCause((current) => (current === cause ? null : current));

      return (
        <>
          {trigger}
          {/* The boundary outlives the bubble, and so also catches what its clean-up throws. */}
          {cause !== undefined && (
            <PartBoundary onFail={end}>
              {cause && (
                <Bubble {...bubble} ref={ref} input={input} cause={cause} onEnd={end}>
                  {content}
                </Bubble>
              )}
            </PartBoundary>
          )}
        </>
      );
    }),
  ),
);
