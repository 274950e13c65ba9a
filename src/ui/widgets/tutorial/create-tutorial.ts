import { createLifetime } from '../../../shared/lifetime.ts';
import { createListeners } from '../../../shared/listeners.ts';
import { checkTutorial } from './check-steps.ts';
import { NO_PROGRESS, openStoredProgress, type Progress, type StoredProgress } from './stored-progress.ts';
import type {
  TutorialController,
  TutorialHost,
  TutorialOptions,
  TutorialState,
  TutorialStep,
} from './types.ts';

/** Runs steps in order, and stores for each account how far the player is. `<Tutorial>` shows it. */
export function createTutorial(hud: TutorialHost, options: TutorialOptions): TutorialController {
  checkTutorial(options);
  const { id, steps, key = 'visor:tutorials' } = options;
  const life = createLifetime(hud.runtime.report);
  const changes = createListeners(hud.runtime.report);
  const indexes = new Map(steps.map((step, index) => [step.id, index]));
  /** Kept by account, so that progress which could not be saved lasts through a switch. */
  const stores = new Map<string | undefined, StoredProgress>();
  let { account } = hud;
  let progress = NO_PROGRESS;
  let state: TutorialState = { status: 'finished' };
  /** The game events that came during this step. */
  let heard = new Set<string>();

  function store(): StoredProgress {
    const known = stores.get(account);
    if (known) return known;
    const opened = openStoredProgress(hud, account === undefined ? key : `${key}@${account}`, id);
    stores.set(account, opened);
    life.onEnd(opened.subscribe(followOtherTab));
    life.onEnd(opened.save);
    return opened;
  }

  /** The step after the most recently ended one that this version of the game still has. */
  function nextIndex(): number {
    const last = progress.done.findLast((stepId) => indexes.has(stepId));
    return last === undefined ? 0 : indexes.get(last)! + 1;
  }

  function isMet({ until }: TutorialStep, events: ReadonlySet<string>): boolean {
    if (typeof until !== 'object') return false;
    if ('event' in until) return events.has(until.event);
    return 'open' in until ? hud.windows.isOpen(until.open) : !hud.windows.isOpen(until.closed);
  }

  function record(next: Progress): void {
    store().write((progress = next));
  }

  function recordEnd(index: number): void {
    const stepId = steps[index]!.id;
    const done = [...progress.done.filter((other) => other !== stepId), stepId];
    record(index === steps.length - 1 ? { done, ended: 'finished' } : { done });
  }

  /** Passes the steps whose wait is already over. `events` count for the first one. */
  function goTo(first: number, events = new Set<string>()): void {
    let index = first;
    for (; !progress.ended && index < steps.length && isMet(steps[index]!, events); index++) {
      recordEnd(index);
      events.clear();
    }
    const step = steps[index];
    // A later version has removed all the steps that were left.
    if (!step && !progress.ended) record({ ...progress, ended: 'finished' });
    state = progress.ended ? { status: progress.ended } : { status: 'running', step: step!, index };
    heard = new Set();
    changes.emit();
  }

  function resume(): void {
    progress = store().read();
    const index = nextIndex();
    const resumeAt = steps[index]?.resumeAt;
    goTo(resumeAt === undefined ? index : indexes.get(resumeAt)!);
  }

  function next(): void {
    if (state.status !== 'running' || life.hasEnded()) return;
    const { index, step } = state;
    recordEnd(index);
    // The press may have caused the event that the next step waits for.
    goTo(index + 1, (step.until ?? 'press') === 'press' ? heard : undefined);
  }

  function check(): void {
    if (state.step && isMet(state.step, heard)) next();
  }

  /** Only a tutorial's end is followed, because a step may wait for what only the other tab has, such as a window. */
  function followOtherTab(): void {
    if (state.status === 'running' && store().read().ended) resume();
  }

  function switchAccount(): void {
    // Two players without an account name share a key, so the first one's progress is erased.
    if (account === undefined && hud.account === undefined) record(NO_PROGRESS);
    account = hud.account;
    resume();
  }

  /** `hud.reset` closes the windows before it switches account, and that must not end a step. */
  function checkSoon(): void {
    queueMicrotask(check);
  }

  resume();
  life.onEnd(hud.windows.subscribe(checkSoon));
  life.onEnd(hud.onReset(switchAccount));
  life.onEnd(hud.onDispose(life.end));
  life.onEnd(changes.clear);

  return {
    get state() {
      return state;
    },
    subscribe: (listener) => changes.add(() => listener(state)),
    notify(event) {
      heard.add(event);
      check();
    },
    next,
    skip() {
      if (state.status !== 'running' || life.hasEnded()) return;
      record({ ...progress, ended: 'skipped' });
      resume();
    },
    restart() {
      if (life.hasEnded()) return;
      record(NO_PROGRESS);
      resume();
    },
    dispose: life.end,
  };
}
