import {
  forwardRef,
  useId,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
  type HTMLAttributes,
  type SyntheticEvent,
} from 'react';
import { createPortal } from 'react-dom';
import { undoAll } from '../../../shared/listen.ts';
import { useLatest } from '../../../shared/react/use-latest.ts';
import type { InputManager } from '../../../features/input/create-input.ts';
import { describe } from '../overlay/describe.ts';
import { followAnchor } from '../overlay/follow-anchor.ts';
import { inheritTheme } from '../overlay/inherit-theme.ts';
import type { Side } from '../overlay/place-beside.ts';
import type { HudWatch } from '../overlay/watch-hud.ts';
import { followCause, REPLACED, type Cause } from './follow-cause.ts';

interface BubbleProps extends HTMLAttributes<HTMLDivElement> {
  input: InputManager;
  cause: Cause;
  onEnd: () => void;
  side?: Side;
  delay?: number;
  hoverable?: boolean;
}

const GAP = 8;

/** React would bubble a press on the tooltip through the portal, to its control's ancestors. */
const stopPropagation = (event: SyntheticEvent): void => event.stopPropagation();

/** A tooltip, mounted from the start of its delay. It is portalled to the root, above every layer, and takes no focus. */
export const Bubble = /* @__PURE__ */ forwardRef<HTMLDivElement, BubbleProps>(function Bubble(
  { input, cause, onEnd, side = 'top', delay = 350, hoverable = true, ...element },
  forwardedRef,
) {
  const { routing } = input;
  const ownId = useId();
  const { id = ownId } = element;
  const ref = useRef<HTMLDivElement>(null);
  const end = useLatest(onEnd);
  const hasContent = Boolean(element.children) || element.children === 0;
  const isFilled = useLatest(hasContent);
  const [mayShow, setMayShow] = useState(false);
  const isShown = mayShow && hasContent;
  useImperativeHandle(isShown ? forwardedRef : null, () => ref.current!);

  const causeWatch = useRef<HudWatch>(undefined);
  useLayoutEffect(() => {
    causeWatch.current = followCause(cause, input, {
      delay,
      bubble: ref,
      hasContent: () => isFilled.current,
      onShownChange: setMayShow,
      onEnd: () => end.current(),
    });
    return causeWatch.current.stop;
  }, [cause, input, delay, end, isFilled]);
  useLayoutEffect(() => causeWatch.current?.ask(), [hasContent]);

  useLayoutEffect(() => {
    const bubble = ref.current;
    if (!isShown || !bubble) return undefined;
    const { anchor } = cause;
    const close = (): void => end.current();
    inheritTheme(bubble.parentElement!, anchor.parentElement ?? anchor);
    bubble.addEventListener(REPLACED, close);
    return undoAll(
      followAnchor(bubble, anchor, input, { side, gap: GAP, onLost: close }),
      describe(anchor, id),
      () => bubble.removeEventListener(REPLACED, close),
    );
  }, [isShown, cause, input, side, id, end]);

  if (!isShown || !routing.root) return null;
  return createPortal(
    // The theme is on an element of its own, so that a class on the tooltip overrides it.
    <div style={{ display: 'contents' }}>
      <div
        onClick={stopPropagation}
        onPointerDown={stopPropagation}
        onMouseDown={(event) => {
          stopPropagation(event);
          // Focus stays where it is, as it must in a modal.
          event.preventDefault();
        }}
        {...element}
        ref={ref}
        id={id}
        role="tooltip"
        data-hud-tooltip=""
        data-hud-solid={hoverable || cause.kind === 'touch' ? '' : undefined}
      />
    </div>,
    routing.root,
  );
});
