import { HudError, quote } from '../../../shared/hud-error.ts';
import type { TutorialOptions, TutorialStep } from './types.ts';

const WAITS = ['open', 'closed', 'event'];

/** Refuses a tutorial that could not be stored, or whose step could never end. */
export function checkTutorial({ id, steps }: TutorialOptions): void {
  function refuse(problem: string): never {
    throw new HudError('invalid-tutorial', `The tutorial ${quote(id)} ${problem}.`);
  }

  if (typeof id !== 'string' || !id) refuse('needs a string as its id');
  if (!Array.isArray(steps) || steps.length === 0) refuse('has no steps. Pass a list of at least one');
  const earlierIds = new Set<string>();
  for (const step of steps) {
    const fault = faultOf(step, earlierIds);
    if (fault) refuse(`has a step ${quote(step.id)} that ${fault}`);
    earlierIds.add(step.id);
  }
}

function faultOf(step: TutorialStep, earlierIds: ReadonlySet<string>): string | undefined {
  const { id, target, content, pausesGame, resumeAt, until = 'press' } = step;
  if (typeof id !== 'string' || !id || earlierIds.has(id))
    return 'needs a string as its id, which no other step has';
  if (resumeAt !== undefined && !earlierIds.has(resumeAt))
    return `resumes at ${quote(resumeAt)}. Name an earlier step`;

  const isPressed = until === 'press' || until === 'next';
  if (!isPressed && !WAITS.some((name) => Object(until)[name]))
    return "waits for nothing known. Pass 'press', 'next', { open }, { closed } or { event } as its \"until\"";
  if (!target && (isPressed || content !== undefined || pausesGame))
    return 'needs a target. A step without one has no content, and only waits for a window or an event';
  return undefined;
}
