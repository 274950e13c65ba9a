import {
  forwardRef,
  useId,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  type HTMLAttributes,
  type MouseEvent,
  type SyntheticEvent,
} from 'react';
import { createPortal } from 'react-dom';
import { useLatest } from '../../../shared/react/use-latest.ts';
import type { InputManager } from '../../../features/input/create-input.ts';
import { containEvents } from '../../../features/input/react/contain-events.ts';
import { followAnchor } from './follow-anchor.ts';
import { holdPopup, OVER_SPOTLIGHT } from './hold-popup.ts';
import { inheritTheme } from './inherit-theme.ts';
import type { Side } from './place-beside.ts';

interface PopupProps extends HTMLAttributes<HTMLDivElement> {
  input: InputManager;
  anchor: HTMLElement;
  /** The element whose theme it takes. */
  themeSource: Element;
  side: Side;
  /** HUD pixels between it and its anchor. */
  gap: number;
  /** Whether it is a part of its control, as a select's list is, and so lies above even a tutorial on that control. */
  isPartOfAnchor?: boolean;
  onClose: () => void;
}

const stopPropagation = (event: SyntheticEvent): void => event.stopPropagation();

/** A spotlight's Next and Skip are not dimmed, so they take a click through the popup's surface. */
function clickHintButton({ clientX, clientY }: MouseEvent): void {
  const hits = document.elementsFromPoint(clientX, clientY) as HTMLElement[];
  hits.find((hit) => hit.matches('[data-hud-spotlight-actions] > button'))?.click();
}

/**
 * A box beside a control that holds focus while it is mounted. It lies on a surface of its own, which covers the
 * HUD, so that a press beside it closes it and presses nothing else.
 */
export const Popup = /* @__PURE__ */ forwardRef<HTMLDivElement, PopupProps>(function Popup(
  { input, anchor, themeSource, side, gap, isPartOfAnchor, onClose, ...element },
  forwardedRef,
) {
  const surfaceId = useId();
  const ref = useRef<HTMLDivElement>(null);
  const close = useLatest(onClose);
  useImperativeHandle(forwardedRef, () => ref.current!, []);

  useLayoutEffect(() => inheritTheme(ref.current!.parentElement!, themeSource), [themeSource]);
  useLayoutEffect(
    () => holdPopup(ref.current!, anchor, input, () => close.current()),
    [anchor, input, close],
  );
  useLayoutEffect(
    () => followAnchor(ref.current!, anchor, input, { side, gap, onLost: () => close.current() }),
    [anchor, input, side, gap, close],
  );

  function closeIfBeside(event: MouseEvent): void {
    stopPropagation(event);
    if (event.target !== event.currentTarget) return;
    onClose();
    if (event.type === 'click' && event.currentTarget.hasAttribute(OVER_SPOTLIGHT)) clickHintButton(event);
  }

  return createPortal(
    <div
      // React would bubble these through the portal, to the control's ancestors.
      {...containEvents(input)}
      onPointerDown={stopPropagation}
      onTouchStart={stopPropagation}
      onMouseDown={(event) => {
        stopPropagation(event);
        // Focus stays in the popup.
        if (event.target === event.currentTarget) event.preventDefault();
      }}
      onClick={closeIfBeside}
      onAuxClick={closeIfBeside}
      data-hud-surface={surfaceId}
      data-hud-popup-surface=""
      data-hud-aside={isPartOfAnchor ? '' : undefined}
    >
      <div tabIndex={-1} {...element} ref={ref} data-hud-popup="" />
    </div>,
    input.routing.root!,
  );
});
