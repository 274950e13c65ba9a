import type { ComponentProps, ReactNode } from 'react';

const PATHS = {
  add: 'M12 5v14M5 12h14',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  remove: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  undo: 'M8 5 3 10l5 5M3 10h12a5 5 0 0 1 0 10h-3',
  redo: 'm16 5 5 5-5 5M21 10H9a5 5 0 0 0 0 10h3',
  search: 'M4 11a7 7 0 1 0 14 0 7 7 0 1 0-14 0m12 5 4 4',
  lock: 'M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3',
  warning: 'M12 4 3 20h18zM12 10v4M12 17v.1',
  tick: 'm5 13 4 4L19 7',
  theme: 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0m9-9v18m0-13 6-2m-6 7 8-3m-8 8 8-3',
  image: 'M4 5h16v14H4zm0 11 5-5 5 5 2-2 4 4M15 9v.1',
  chart: 'M4 4v16h16M8 15l4-5 3 3 5-7',
  calculate: 'M4 7h6M7 4v6M14 7h6M5 15l4 4m0-4-4 4m9-4h6m-6 4h6',
  panel: 'M4 5h16v14H4zM14 5v14',
  filter: 'M4 5h16l-6 8v6l-4-2v-4z',
  pencil: 'M4 20l1-4L16 5l3 3L8 19z',
  up: 'm6 15 6-6 6 6',
  down: 'm6 9 6 6 6-6',
  close: 'M6 6l12 12M18 6 6 18',
};

export function Glyph({ name }: { name: keyof typeof PATHS }): ReactNode {
  return (
    <svg className="glyph" viewBox="0 0 24 24" aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  );
}

export function GlyphButton({
  glyph,
  label,
  ...props
}: { glyph: keyof typeof PATHS; label: string } & ComponentProps<'button'>): ReactNode {
  return (
    <button type="button" className="quiet" aria-label={label} title={label} {...props}>
      <Glyph name={glyph} />
    </button>
  );
}
