import { forwardRef, useContext, type ReactNode } from 'react';
import { HudError } from '../../../shared/hud-error.ts';
import { useLabel } from '../../../shared/react/labels-context.ts';
import { useRequiredContext } from '../../../shared/react/use-required-context.ts';
import { StackContext, WindowContext } from '../../../features/windows/react/window-contexts.ts';
import { Button } from '../controls/button.tsx';
import { withMainText } from '../main-text.ts';
import { Grip } from './grip.tsx';
import { Panel, type PanelProps } from './panel.tsx';
import { WindowBody } from './window-body.tsx';

export interface WindowPanelProps extends Omit<PanelProps, 'title'> {
  /** Its heading, which also names the window for screen readers. */
  title: ReactNode;
  /** A row under the content, which stays while that scrolls. */
  footer?: ReactNode;
  /** Whether it has a button that dismisses the window. @default the window's `closable` */
  closeButton?: boolean;
  /** Lets the player move it by its title. @default false */
  draggable?: boolean;
  /** What screen readers call the close button. @default the HUD's `close` label */
  closeLabel?: string;
  /** What they call the grip of a draggable one. @default the HUD's `move` label */
  moveLabel?: string;
}

/** A window's frame: a title, a close button and content that scrolls. A press brings the window to the front. */
export const WindowPanel = /* @__PURE__ */ withMainText(
  'title',
  /* @__PURE__ */ forwardRef<HTMLDivElement, WindowPanelProps>(function WindowPanel(
    {
      title,
      footer,
      closeButton,
      draggable = false,
      closeLabel,
      moveLabel,
      onPointerDownCapture,
      onKeyUpCapture,
      children,
      ...panel
    },
    ref,
  ) {
    const windows = useRequiredContext(StackContext, '<WindowPanel>').api;
    const close = useLabel('close', 'Close');
    const move = useLabel('move', 'Move');
    const win = useContext(WindowContext);
    if (!win)
      throw new HudError('outside-window', '<WindowPanel> was used outside a window. Use <Panel> there.');

    const raise = (): void => {
      const open = windows.list();
      const index = open.findIndex(({ id, key }) => id === win.id && key === win.key);
      if (open[index + 1]?.layer === open[index]?.layer) win.raise();
    };

    return (
      <Panel
        {...panel}
        ref={ref}
        data-hud-window-panel={draggable ? 'draggable' : ''}
        onPointerDownCapture={(event) => {
          raise();
          onPointerDownCapture?.(event);
        }}
        onKeyUpCapture={(event) => {
          // Tab may have brought focus to a window that another one hides.
          if (event.key === 'Tab') raise();
          onKeyUpCapture?.(event);
        }}
      >
        <h2 data-hud-window-title="">{title}</h2>
        <WindowBody>{children}</WindowBody>
        {footer != null && <div data-hud-window-footer="">{footer}</div>}
        {/* Last, so that a window's first focus goes to its content. */}
        {draggable && <Grip label={moveLabel ?? move} />}
        {(closeButton ?? win.closable) && (
          <Button
            variant="quiet"
            sound="close"
            aria-label={closeLabel ?? close}
            data-hud-window-close=""
            onClick={() => win.dismiss()}
          />
        )}
      </Panel>
    );
  }),
);
