import type { CSSProperties } from 'react';
import './meter.css';

export function Meter({ label, value, max }: { label: string; value: number; max: number }) {
  const style = { '--fill': value / max } as CSSProperties;
  return (
    <div
      className="meter"
      role="meter"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemax={max}
      style={style}
    >
      <span>
        {value} / {max}
      </span>
    </div>
  );
}
