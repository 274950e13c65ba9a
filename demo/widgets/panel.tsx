import type { ReactNode } from 'react';
import { useWindow } from 'visor-hud';
import { Text, useLocalization, type TextKey } from 'visor-hud/i18n';
import './panel.css';

interface PanelProps {
  title: TextKey;
  className: string;
  hasCloseButton?: boolean;
  /** Stays in view while the rest scrolls. */
  footer?: ReactNode;
  children: ReactNode;
}

/** The frame of a popup. Visor names the window after its heading. */
export function Panel({ title, className, hasCloseButton = true, footer, children }: PanelProps) {
  const win = useWindow();
  const { t } = useLocalization();
  return (
    <div className={`panel ${className}`}>
      <h2>
        <Text id={title} />
      </h2>
      <div className="panel-body">{children}</div>
      {footer && <div className="panel-footer">{footer}</div>}
      {hasCloseButton && (
        <button className="panel-close" aria-label={t('common.close')} onClick={win.dismiss} />
      )}
    </div>
  );
}
