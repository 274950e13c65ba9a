import { useEffect, type RefObject } from 'react';
import { listen } from '../../src/shared/listen.ts';
import type { EditorStore } from './editor-store.ts';

/** Ctrl+Z undoes. Ctrl+Shift+Z and Ctrl+Y redo. Command works in place of Ctrl. */
export function useUndoKeys({ undo, redo }: EditorStore, area: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const key = event.key.toLowerCase();
      // After a click on a button, the HUD sends keys to `body`.
      const isOurs = event.target === document.body || area.current?.contains(event.target as Node);
      if (!isOurs || !(event.ctrlKey || event.metaKey) || event.altKey || !['y', 'z'].includes(key)) return;
      event.preventDefault();
      if (key === 'y' || event.shiftKey) redo();
      else undo();
    }
    return listen(window, 'keydown', onKeyDown, { capture: true });
  }, [undo, redo, area]);
}
