import { useCallback, useMemo, useState, type RefObject } from 'react';
import { useLatest } from '../../../shared/react/use-latest.ts';
import { indexAround } from './list-element.ts';
import { findMarks, type Keys, type Mark } from './marks.ts';

export interface KeptItems {
  /** Where the items that must stay mounted are now. */
  indexes: readonly number[];
  /** Returns the function that lets the item around `element` go. */
  keep: (element: Element) => () => void;
}

/** Follows, by key, the items that have focus or are being dragged. */
export function useKeptItems(ref: RefObject<HTMLElement | null>, { count, keyOf }: Keys): KeptItems {
  const [marks, setMarks] = useState<readonly Mark[]>([]);
  const latest = useLatest(keyOf);

  const indexes = useMemo(
    () => marks.flatMap((mark) => findMarks([mark], { count, keyOf })).map(({ index }) => index),
    [marks, count, keyOf],
  );

  const keep = useCallback(
    (element: Element) => {
      const index = indexAround(ref.current!, element);
      if (index === undefined) return () => {};
      const mark = { index, key: latest.current(index) };
      setMarks((others) => [...others, mark]);
      return () => setMarks((all) => all.filter((other) => other !== mark));
    },
    [ref, latest],
  );

  return { indexes, keep };
}
