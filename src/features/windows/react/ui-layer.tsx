import { useLayoutEffect, useMemo, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { HudError, quote } from '../../../shared/hud-error.ts';
import { PartBoundary } from '../../../shared/react/part-boundary.tsx';
import { useIsShown } from '../../../shared/react/shown-context.ts';
import { useEnterExit } from '../../../shared/react/use-enter-exit.ts';
import { useRequiredContext } from '../../../shared/react/use-required-context.ts';
import { MAX_SUB_ORDER } from '../layers.ts';
import { LayerParentContext, StackContext, type LayerParent } from './window-contexts.ts';

export interface UILayerProps {
  /** Above (positive) or below (negative) the window or `<UILayer>` around it. @default 1 */
  order?: number;
  /** The name of the layer to draw on. @default the layer of the window or `<UILayer>` around it */
  layer?: string;
  /** What is drawn there. */
  children?: ReactNode;
}

/** A part of a window, or of the main HUD, that is stacked apart from it and still follows it. */
export function UILayer({ order = 1, layer, children }: UILayerProps): ReactElement | null {
  const { layers } = useRequiredContext(StackContext, '<UILayer>');
  const parent = useRequiredContext(LayerParentContext, '<UILayer>');
  const self = useMemo(
    () => ({ ...parent, order: parent.order + order, subLayer: layer ?? parent.subLayer ?? parent.layer }),
    [parent, order, layer],
  );
  const zIndex = layers.zIndex(self.subLayer, self.rank) + self.order;
  if (!Number.isInteger(order) || Math.abs(self.order) > MAX_SUB_ORDER) {
    throw new HudError(
      'invalid-order',
      `<UILayer> got order ${quote(order)}. Use whole numbers that add up to within ±${MAX_SUB_ORDER}.`,
    );
  }

  // The surface's ref is set only after its children's first effects.
  const [isMounted, setIsMounted] = useState(false);
  // oxlint-disable-next-line react/set-state-in-effect
  useLayoutEffect(() => setIsMounted(true), []);
  const surface = isMounted ? parent.ref.current : null;
  if (!surface) return null;

  const content = (
    <LayerParentContext.Provider value={self}>
      <PartBoundary>{children}</PartBoundary>
    </LayerParentContext.Provider>
  );
  if (self.subLayer === parent.layer) {
    return createPortal(
      <div data-hud-layer={self.subLayer} style={{ zIndex: self.order }}>
        {content}
      </div>,
      surface,
    );
  }
  return createPortal(
    <DetachedSurface owner={self} zIndex={zIndex}>
      {content}
    </DetachedSurface>,
    surface.parentElement!,
  );
}

interface DetachedSurfaceProps {
  owner: LayerParent;
  zIndex: number;
  children: ReactNode;
}

/** On another layer it cannot be inside its window's element, so it copies what that element does. */
function DetachedSurface({ owner, zIndex, children }: DetachedSurfaceProps): ReactElement {
  const { isOpen, isHeld, transition } = owner;
  const ref = useRef<HTMLDivElement>(null);
  const isShown = useIsShown();
  useEnterExit(ref, { isOpen, transition });
  useLayoutEffect(() => void ref.current?.toggleAttribute('inert', isHeld || !isOpen), [isHeld, isOpen]);

  return (
    <div
      ref={ref}
      data-hud-surface={owner.id}
      data-hud-layer={owner.subLayer}
      hidden={!isShown}
      style={{ zIndex }}
    >
      {children}
    </div>
  );
}
