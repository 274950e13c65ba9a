import type { KeyboardEvent } from 'react';

/** Milliseconds without a keystroke after which typing starts again. */
const PAUSE = 1000;

/** Returns the function that adds a key to what is being typed. It gives undefined for a key that prints nothing. */
export function createTypedText(): (event: KeyboardEvent) => string | undefined {
  let text = '';
  let typedAt = 0;
  return ({ key, timeStamp, ctrlKey, metaKey }) => {
    if (timeStamp - typedAt > PAUSE) text = '';
    // A space counts only between words.
    if (key.length > 1 || ctrlKey || metaKey || (key === ' ' && !text)) return undefined;
    typedAt = timeStamp;
    return (text += key);
  };
}
