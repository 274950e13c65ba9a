import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { Anchor, useHud, type Hud } from 'visor-hud';

interface SheetProps {
  title?: string;
  style?: CSSProperties;
  children?: ReactNode;
}

/** The least that a window needs to be seen, for stories about what goes on around it. */
export function Sheet({ title, style, children }: SheetProps): ReactElement {
  const look = {
    padding: 20,
    border: '1px solid var(--hud-border)',
    borderRadius: 'var(--hud-radius)',
    background: 'var(--hud-surface)',
  };
  return (
    <div style={{ ...look, ...style }}>
      {title && <h2 style={{ marginTop: 0 }}>{title}</h2>}
      {children}
    </div>
  );
}

export function Launcher({ action }: { action: (hud: Hud) => unknown }): ReactElement {
  const hud = useHud();
  return (
    <Anchor at="top-left" offset={16}>
      <button onClick={() => action(hud)}>Go</button>
    </Anchor>
  );
}
