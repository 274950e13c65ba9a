import { useEffect } from 'react';

/** The letter that was pressed with Ctrl or Cmd, or `''`. On a non-Latin layout it is the key's US letter. */
export function shortcutOf({ ctrlKey, metaKey, altKey, key, code }: KeyboardEvent): string {
  if (!(ctrlKey || metaKey) || altKey) return '';
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  return /^\p{L}$/u.test(key) ? code.replace('Key', '').toLowerCase() : '';
}

export function useShortcut(handle: (letter: string, event: KeyboardEvent) => void): void {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => handle(shortcutOf(event), event);
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [handle]);
}

/** Safari ends the composition before the key that confirms it, and only `keyCode` tells that key apart. */
// oxlint-disable-next-line typescript/no-deprecated
export const isImeKey = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229;
