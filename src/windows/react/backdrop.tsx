import { useRef, useState, type ReactElement } from 'react';
import { useEnterExit } from '../../core/react/use-enter-exit.ts';
import type { BackdropView } from '../arrange.ts';
import { dismissed } from '../window-result.ts';

/** One element for all modals, so that stacked ones do not darken the game twice. */
export function Backdrop({ view }: { view: BackdropView | undefined }): ReactElement | null {
  const [lastView, setLastView] = useState(view);
  if (view && view !== lastView) setLastView(view);
  const ref = useRef<HTMLDivElement>(null);
  const isOnScreen = useEnterExit(ref, { isOpen: view !== undefined, transition: lastView?.transition });
  if (!isOnScreen) return null;

  return (
    <div
      ref={ref}
      data-hud-backdrop=""
      style={{ zIndex: lastView?.zIndex }}
      // Focus stays in the modal.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => {
        if (view?.request.definition.closeOnBackdrop) view.request.askToEnd(dismissed('backdrop'));
      }}
    />
  );
}
