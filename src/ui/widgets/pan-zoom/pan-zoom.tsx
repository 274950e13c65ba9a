import {
  forwardRef,
  useEffect,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  type ForwardedRef,
  type HTMLAttributes,
  type ReactElement,
  type Ref,
} from 'react';
import { listen, undoAll } from '../../../shared/listen.ts';
import { useIsShown } from '../../../shared/react/shown-context.ts';
import { useLatest } from '../../../shared/react/use-latest.ts';
import { useRequiredContext } from '../../../shared/react/use-required-context.ts';
import { InputContext } from '../../../features/input/react/input-context.ts';
import { checkNumbers } from '../check-numbers.ts';
import { followKeys, type Keys } from './follow-keys.ts';
import { followPad } from './follow-pad.ts';
import { followPointers } from './follow-pointers.ts';
import type { PanZoomBounds, PanZoomControls, PanZoomView } from './types.ts';
import { createViewport, type Viewport } from './viewport.ts';

export interface PanZoomProps extends HTMLAttributes<HTMLDivElement> {
  /** The smallest scale of the content. @default 0.25 */
  minZoom?: number;
  /** The largest. @default 2 */
  maxZoom?: number;
  /** The part of the content that the view stays within, in the content's pixels. @default the box around the children */
  bounds?: PanZoomBounds;
  /** Where it starts. @default the centre of the bounds, at zoom 1 */
  defaultView?: Partial<PanZoomView>;
  /** Called at every move, which may be in every frame. */
  onViewChange?: (view: PanZoomView) => void;
  /** Receives the functions that move the view. */
  controlsRef?: Ref<PanZoomControls>;
}

const NAME = '<PanZoom>';
const SMALLEST_ZOOM = 0.001;

/** A view of something larger, such as a tech tree or a map, that the player pans and zooms. Moving it renders nothing. */
export const PanZoom = /* @__PURE__ */ forwardRef(function PanZoom(
  props: PanZoomProps,
  forwardedRef: ForwardedRef<HTMLDivElement>,
): ReactElement {
  const { minZoom = 0.25, maxZoom = 2, bounds, defaultView, onViewChange, ...rest } = props;
  const { controlsRef, children, ...element } = rest;
  checkNumbers(NAME, { minZoom }, SMALLEST_ZOOM);
  checkNumbers(NAME, { maxZoom }, minZoom);
  checkNumbers(NAME, { 'bounds.x': bounds?.x, 'bounds.y': bounds?.y });
  checkNumbers(NAME, { 'bounds.width': bounds?.width, 'bounds.height': bounds?.height }, 0);
  checkView(defaultView);
  const input = useRequiredContext(InputContext, NAME);
  const isShown = useIsShown();
  const ref = useRef<HTMLDivElement>(null);
  const viewport = useRef<Viewport>(undefined);
  const keys = useRef<Keys>(undefined);
  const latest = useLatest({ minZoom, maxZoom, bounds, defaultView, onViewChange });
  useImperativeHandle(forwardedRef, () => ref.current!);

  useLayoutEffect(() => {
    const created = createViewport(ref.current!, input.routing.runtime.timers, () => latest.current);
    viewport.current = created;
    keys.current = followKeys(created, input);
    return undoAll(watchLayout(created), followPointers(created), keys.current.dispose, created.dispose);
  }, [input, latest]);
  useLayoutEffect(() => viewport.current!.measure());
  useEffect(() => (isShown ? followPad(viewport.current!, input) : undefined), [input, isShown]);

  useImperativeHandle(
    controlsRef,
    () => ({
      getView: () => viewport.current!.view(),
      setView(view) {
        checkView(view);
        viewport.current!.moveTo(view, 'glide');
      },
      zoomBy(factor) {
        checkNumbers(NAME, { factor }, 0);
        viewport.current!.zoomBy(factor, 'glide');
      },
      fit: () => viewport.current!.fit(),
      reveal: (node) => viewport.current!.reveal(node, 'glide'),
    }),
    [],
  );

  return (
    <div
      role="group"
      tabIndex={0}
      {...element}
      ref={ref}
      data-hud-pan-zoom=""
      onKeyDown={(event) => {
        element.onKeyDown?.(event);
        keys.current!.onKeyDown(event.nativeEvent);
      }}
    >
      <div data-hud-pan-zoom-content="">{children}</div>
    </div>
  );
});

/** Only these three fields: a view may be an object of the game's that has others. */
function checkView({ x, y, zoom }: Partial<PanZoomView> = {}): void {
  checkNumbers(NAME, { x, y, zoom });
}

function watchLayout({ area, content, measure }: Viewport): () => void {
  // jsdom has no ResizeObserver.
  const resizes = 'ResizeObserver' in window ? new ResizeObserver(measure) : undefined;
  for (const element of [area, content]) resizes?.observe(element);
  // A child component may add nodes without a render of the <PanZoom>.
  const mutations = new MutationObserver(measure);
  mutations.observe(content, { childList: true });
  return undoAll(
    // The browser scrolls even hidden overflow to show what gets focus.
    listen(area, 'scroll', () => area.scrollTo(0, 0)),
    () => resizes?.disconnect(),
    () => mutations.disconnect(),
  );
}
