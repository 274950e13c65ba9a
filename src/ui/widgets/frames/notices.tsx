import { useId, type ReactElement, type ReactNode } from 'react';
import { useLabel } from '../../../shared/react/labels-context.ts';
import { defineWindow, type WindowProps } from '../../../features/windows/define-window.ts';
import type { OpenOptions, OpenWindow } from '../../../features/windows/window-types.ts';
import { Button } from '../controls/button.tsx';
import { WindowPanel } from './window-panel.tsx';

export interface AlertProps {
  /** The heading. */
  title: ReactNode;
  /** The text under the heading. */
  message?: ReactNode;
  /** The text of the confirming button. @default the HUD's `ok` label */
  confirmLabel?: ReactNode;
}

export interface ConfirmProps extends AlertProps {
  /** The text of the other button. @default the HUD's `cancel` label */
  cancelLabel?: ReactNode;
  /** For what cannot be undone: the confirming button is red, and focus starts on the other. @default false */
  danger?: boolean;
}

interface NoticeProps extends ConfirmProps {
  onConfirm: () => void;
  onCancel?: () => void;
}

function Notice(props: NoticeProps): ReactElement {
  const ok = useLabel('ok', 'OK');
  const cancel = useLabel('cancel', 'Cancel');
  const { title, message, confirmLabel = ok, cancelLabel = cancel, danger, onConfirm, onCancel } = props;
  const messageId = useId();
  const first = { 'data-autofocus': '', 'aria-describedby': messageId };
  const footer = (
    <>
      {onCancel && (
        <Button {...(danger && first)} sound="close" onClick={onCancel}>
          {cancelLabel}
        </Button>
      )}
      <Button {...(!danger && first)} variant={danger ? 'danger' : 'primary'} onClick={onConfirm}>
        {confirmLabel}
      </Button>
    </>
  );
  return (
    <WindowPanel title={title} footer={footer} closeButton={false} data-hud-notice="">
      <div id={messageId}>{message}</div>
    </WindowPanel>
  );
}

/** A modal message. Several are queued, so that none is lost. */
export const AlertWindow = /* @__PURE__ */ defineWindow<AlertProps>({
  id: 'hud-alert',
  modal: true,
  role: 'alertdialog',
  onDuplicate: 'queue',
  component: ({ win, ...props }: WindowProps<AlertProps>) => (
    <Notice {...props} onConfirm={() => win.close()} />
  ),
});

/** A modal question that closes with `true` or `false`. Several are queued. */
export const ConfirmWindow = /* @__PURE__ */ defineWindow<ConfirmProps, boolean>({
  id: 'hud-confirm',
  modal: true,
  role: 'alertdialog',
  onDuplicate: 'queue',
  component: ({ win, ...props }: WindowProps<ConfirmProps, boolean>) => (
    <Notice {...props} onConfirm={() => win.close(true)} onCancel={() => win.close(false)} />
  ),
});

interface Owner {
  readonly open: OpenWindow;
}

/** The HUD or its `windows`, a scope, or the `win` of the window that should own it. */
type Opener = Owner | { readonly windows: Owner };

const ownerOf = (opener: Opener): Owner => ('open' in opener ? opener : opener.windows);

/** Resolves when the message has gone, however that came about. */
export async function showAlert(opener: Opener, props: AlertProps, options?: OpenOptions): Promise<void> {
  await ownerOf(opener).open(AlertWindow, props, options);
}

/** Resolves to `true` only if the player confirmed. */
export async function showConfirm(
  opener: Opener,
  props: ConfirmProps,
  options?: OpenOptions,
): Promise<boolean> {
  const result = await ownerOf(opener).open(ConfirmWindow, props, options);
  return result.status === 'closed' && result.value;
}
