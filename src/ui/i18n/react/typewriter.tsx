import { forwardRef, useEffect, useLayoutEffect, useRef, useState, type HTMLAttributes } from 'react';
import { HudError, quote } from '../../../shared/hud-error.ts';
import { useIsShown } from '../../../shared/react/shown-context.ts';
import { useLatest } from '../../../shared/react/use-latest.ts';
import { useRequiredContext } from '../../../shared/react/use-required-context.ts';
import { InputContext } from '../../../features/input/react/input-context.ts';
import { createTyping, type Typing } from '../typewriter/create-typing.ts';
import { completeOnPress } from '../typewriter/first-press.ts';

export interface TypewriterProps extends HTMLAttributes<HTMLSpanElement> {
  /** Characters a second. `Infinity` shows the text at once. @default 40 */
  speed?: number;
  /**
   * What the first press does while it types. `'complete'` shows the rest and nothing else, `'share'` also lets
   * the press do its usual work, and `'ignore'` types on. @default 'complete'
   */
  press?: 'complete' | 'share' | 'ignore';
  /** Called with the characters that have just appeared, at most once a frame, as for a voice's blips. */
  onType?: (text: string) => void;
  /** Called once for each text, when all of it shows. */
  onComplete?: () => void;
}

/** Reveals its children a character at a time, and starts again when a render changes their text. */
export const Typewriter = /* @__PURE__ */ forwardRef<HTMLSpanElement, TypewriterProps>(function Typewriter(
  { speed = 40, press = 'complete', onType, onComplete, children, ...attributes },
  ref,
) {
  if (!(speed > 0)) {
    const message = `<Typewriter> got the speed ${quote(speed)}. Pass characters a second, above 0.`;
    throw new HudError('invalid-speed', message);
  }
  const input = useRequiredContext(InputContext, '<Typewriter>');
  const isShown = useIsShown();
  const text = useRef<HTMLSpanElement>(null);
  const typing = useRef<Typing>(undefined);
  // A new object for each change, so that two texts that complete at once are each reported.
  const [phase, setPhase] = useState({ isTyping: true });
  const latest = useLatest({
    speed,
    onType,
    onStart: () => setPhase({ isTyping: true }),
    onComplete: () => setPhase({ isTyping: false }),
  });
  const completed = useLatest(onComplete);

  useLayoutEffect(() => {
    // StrictMode runs this twice, and a second typing would complete the text again.
    typing.current ??= createTyping(text.current!, latest, input.routing.runtime);
    return typing.current.observe();
  }, [input, latest]);
  useLayoutEffect(() => typing.current!.followRender());

  useLayoutEffect(() => (phase.isTyping && isShown ? typing.current!.run() : undefined), [phase, isShown]);
  useLayoutEffect(() => {
    if (!phase.isTyping || press === 'ignore') return undefined;
    const { complete } = typing.current!;
    return completeOnPress(input, { element: text.current!, consumes: press === 'complete', complete });
  }, [input, phase, press]);
  useEffect(() => {
    if (!phase.isTyping) completed.current?.();
  }, [phase, completed]);

  return (
    <span
      aria-live="polite"
      aria-atomic
      {...attributes}
      ref={ref}
      data-hud-typewriter=""
      data-state={phase.isTyping ? 'typing' : 'complete'}
    >
      <span ref={text} data-hud-typewriter-text="">
        {children}
      </span>
    </span>
  );
});
