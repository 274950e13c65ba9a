import { everyFrame } from '../../../shared/every-frame.ts';
import { isMotionReduced } from '../../../shared/reduced-motion.ts';
import type { Runtime } from '../../../shared/runtime.ts';
import { listCharacters, type Character } from './characters.ts';
import { createTextClip } from './clip-text.ts';

export interface TypingOptions {
  /** Characters a second. */
  speed: number;
  onType?: (text: string) => void;
  onStart(): void;
  onComplete(): void;
}

/** Reveals whatever an element holds, a character at a time. */
export interface Typing {
  /** Call after each render. If the render has changed the text, it starts again. */
  followRender(): void;
  /** Types in each frame. Returns the function that pauses it. */
  run(): () => void;
  complete(): void;
  /** Follows changes to the content. Returns the function that stops it. */
  observe(): () => void;
}

export function createTyping(
  element: HTMLElement,
  options: { readonly current: TypingOptions },
  runtime: Runtime,
): Typing {
  let text: string | null | undefined;
  let characters: Character[] = [];
  let clip: (count: number) => void;
  /** How many characters are due, with the fraction of the next. */
  let position = 0;
  let isComplete = false;

  // A child may change by itself, as a countdown does. That does not start the text again.
  const observer = new MutationObserver(followContent);

  function followContent(): void {
    text = element.textContent;
    if (isComplete) return;
    characters = listCharacters(element);
    clip = createTextClip(element, characters);
    show();
  }

  function show(): void {
    const isInstant = options.current.speed === Infinity || isMotionReduced(element);
    if (isInstant || position >= characters.length) complete();
    else clip(Math.floor(position));
  }

  function complete(): void {
    if (isComplete) return;
    isComplete = true;
    element.style.clipPath = '';
    options.current.onComplete();
  }

  function advance(elapsed: number): void {
    const before = Math.floor(position);
    position += (options.current.speed * elapsed) / 1000 || 0;
    if (isComplete || Math.floor(position) === before) return;
    const typed = characters.slice(before, position).map((character) => character.text);
    show();
    options.current.onType?.(typed.join(''));
  }

  return {
    followRender() {
      if (observer.takeRecords().length === 0 && text !== undefined) return;
      if (element.textContent !== text) {
        position = 0;
        isComplete = false;
        options.current.onStart();
      }
      followContent();
    },
    run: () => everyFrame(runtime, advance),
    complete,
    observe() {
      observer.observe(element, { subtree: true, childList: true, characterData: true });
      return () => observer.disconnect();
    },
  };
}
