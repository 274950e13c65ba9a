import {
  useEffect,
  useReducer,
  useState,
  type CSSProperties,
  type ReactElement,
  type ReactNode,
} from 'react';

/** Rendering more rows would lower the game's frame rate. */
export const MAX_ROWS = 200;
const REFRESH_MS = 250;

// Inline styles, so that nothing of the inspector is in the style sheet that a game ships.
export const CONTROL: CSSProperties = {
  padding: '2px 8px',
  border: '1px solid #66708a',
  borderRadius: 4,
  background: '#252c3d',
  color: 'inherit',
  font: 'inherit',
};
export const MUTED: CSSProperties = { color: '#a5b0c8' };

interface SectionProps {
  title: string;
  /** Called a few times a second, and only while the section is open. */
  render: () => ReactNode;
}

export function Section({ title, render }: SectionProps): ReactElement {
  const [isOpen, setIsOpen] = useState(true);
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const timer = isOpen ? setInterval(refresh, REFRESH_MS) : undefined;
    return () => clearInterval(timer);
  }, [isOpen]);

  return (
    <details
      open={isOpen}
      aria-label={title}
      onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}
      style={{ marginTop: 8 }}
    >
      <summary style={{ color: '#ffc94d', cursor: 'pointer', fontWeight: 700 }}>{title}</summary>
      {isOpen && render()}
    </details>
  );
}

export type Row = readonly [name: ReactNode, value: ReactNode, details?: ReactNode];

/** Lines of a name and a value, each with optional details directly under it. */
export function Rows({ rows, empty = 'None' }: { rows: readonly Row[]; empty?: string }): ReactElement {
  if (rows.length === 0) return <div style={MUTED}>{empty}</div>;
  return (
    <ul style={{ margin: 0, padding: 0, listStyle: 'none' }}>
      {rows.slice(0, MAX_ROWS).map(([name, value, details], index) => (
        <li key={index} style={{ overflowWrap: 'anywhere' }}>
          <div style={{ display: 'flex', justifyContent: 'space-between', gap: 12 }}>
            <span>{name}</span> <span style={{ ...MUTED, textAlign: 'right' }}>{value}</span>
          </div>
          {details}
        </li>
      ))}
      {rows.length > MAX_ROWS && <li style={MUTED}>and more</li>}
    </ul>
  );
}
