import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { GlyphButton } from '../glyph.tsx';

export function Dialog({
  title,
  isWide,
  onClose,
  children,
}: {
  title: string;
  isWide?: boolean;
  onClose(): void;
  children: ReactNode;
}): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    element.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => {
      // `close()` restores focus to the element that had it before. Unmounting alone does not.
      element.close();
      // After a click in the dialog, Chromium gives a text field the focus without a caret, and typing is lost.
      const focused = document.activeElement as HTMLElement | null;
      focused?.blur();
      focused?.focus();
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      className={isWide ? 'wide' : undefined}
      aria-label={title}
      onClose={({ target }) => target === dialog.current && onClose()}
    >
      <div className="dialog-title">
        <h2>{title}</h2>
        <GlyphButton glyph="close" label="Close" onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}
