import {
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
  type CSSProperties,
  type ReactElement,
  type ReactNode,
} from 'react';
import { LabelsContext, useLabel, type HudLabels } from '../shared/react/labels-context.ts';
import { RuntimeContext } from '../shared/react/runtime-context.ts';
import { containEvents } from '../features/input/react/contain-events.ts';
import { InputContext } from '../features/input/react/input-context.ts';
import { RedDotsContext } from '../features/red-dots/react/red-dots-context.ts';
import type { ScalingOptions } from '../features/layout/fit-stage.ts';
import { StageContext } from '../features/layout/react/stage-context.ts';
import { useStageFitting } from '../features/layout/react/use-stage-fitting.ts';
import { TimeContext } from '../features/time/react/time-context.ts';
import { ToastHost } from '../features/toasts/react/toast-host.tsx';
import { StackContext } from '../features/windows/react/window-contexts.ts';
import { WindowHost } from '../features/windows/react/window-host.tsx';
import { createHud, type Hud } from './create-hud.ts';
import { HudContext } from './hud-context.ts';
import { useRenewedLabels } from './use-renewed-labels.ts';

export interface UIStackProps extends ScalingOptions {
  /** What `createHud` returned. @default a HUD of its own, which `useHud` returns */
  hud?: Hud;
  /** The game's canvas, as for `hud.input.attach`. Without one, the HUD fills its positioned ancestor. */
  canvas?: HTMLElement | null;
  /** The built-in words, such as OK and Cancel, for the whole HUD. @default English */
  labels?: HudLabels;
  /** What screen readers call the spinner. @default the `loading` label */
  busyLabel?: string;
  /** Its element's id. */
  id?: string;
  /** Its element's class. */
  className?: string;
  /** Its element's inline style. */
  style?: CSSProperties;
  /** The main HUD, on the lowest layer. */
  children?: ReactNode;
}

/** The root of a HUD: its children, and over them the windows and toasts. */
export function UIStack({ hud, labels, ...props }: UIStackProps): ReactElement {
  // Another HUD gets a new tree, so that no state of the last one's windows remains.
  const [last, setLast] = useState({ hud, key: 0 });
  if (last.hud !== hud) setLast({ hud, key: last.key + 1 });
  return (
    <LabelsContext.Provider value={useRenewedLabels(labels)}>
      {hud ? <HudRoot key={last.key} hud={hud} {...props} /> : <RootWithOwnHud {...props} />}
    </LabelsContext.Provider>
  );
}

function RootWithOwnHud(props: UIStackProps): ReactElement {
  // It needs no disposing: with default options a HUD holds nothing once its view is gone.
  const [hud] = useState(() => createHud());
  return <HudRoot {...props} hud={hud} />;
}

function HudRoot(props: UIStackProps & { hud: Hud }): ReactElement {
  const { hud, canvas, design, match, minScale, uiScale, safeArea, busyLabel, children, ...element } = props;
  const { windows, input, mount } = hud.internal;
  const loadingLabel = useLabel('loading', 'Loading');
  const ref = useRef<HTMLDivElement>(null);

  const handlers = useMemo(() => containEvents(input), [input]);
  useLayoutEffect(() => input.bindRoot(ref.current!), [input]);
  useLayoutEffect(() => (canvas ? input.api.attach(canvas) : undefined), [input, canvas]);
  // Not a layout effect: React also cleans those up while a Suspense boundary hides them.
  useEffect(() => mount(), [mount]);

  const readCanvas = (): HTMLElement | undefined => canvas ?? input.routing.canvas;
  const attachedCanvas = useSyncExternalStore(input.onCanvasChange, readCanvas, readCanvas);
  const stage = useStageFitting(ref, attachedCanvas, windows.store, hud.internal.camera, {
    design,
    match,
    minScale,
    uiScale,
    safeArea,
  });

  return (
    <HudContext.Provider value={hud}>
      <RuntimeContext.Provider value={hud.runtime}>
        <StackContext.Provider value={windows}>
          <InputContext.Provider value={input}>
            <StageContext.Provider value={stage}>
              <RedDotsContext.Provider value={hud.redDots}>
                <TimeContext.Provider value={hud}>
                  <div {...element} {...handlers} ref={ref} data-hud-root="">
                    <WindowHost busyLabel={busyLabel ?? loadingLabel}>{children}</WindowHost>
                    <ToastHost
                      toasts={hud.toasts}
                      stack={windows.store}
                      zIndexAbove={windows.layers.toastZIndex}
                    />
                  </div>
                </TimeContext.Provider>
              </RedDotsContext.Provider>
            </StageContext.Provider>
          </InputContext.Provider>
        </StackContext.Provider>
      </RuntimeContext.Provider>
    </HudContext.Provider>
  );
}
