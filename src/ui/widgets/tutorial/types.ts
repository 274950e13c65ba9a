import type { ReactNode } from 'react';
import type { Runtime } from '../../../shared/runtime.ts';
import type { HudStorage } from '../../../shared/storage.ts';
import type { AnyWindow } from '../../../features/windows/define-window.ts';
import type { Windows } from '../../../features/windows/windows-api.ts';
import type { Side } from '../overlay/place-beside.ts';
import type { SpotlightTarget } from '../spotlight/find-target.ts';

/** What ends a step: a press on its target, its Next button, a window that is open or closed, or `notify(event)`. */
export type TutorialWait =
  'press' | 'next' | { open: AnyWindow | string } | { closed: AnyWindow | string } | { event: string };

export interface TutorialStep {
  /** Progress is stored under it, so keep it from one version of the game to the next. */
  id: string;
  /** What the spotlight shows. A step with no target shows nothing, and only waits. */
  target?: SpotlightTarget;
  /** The hint beside the target. */
  content?: ReactNode;
  /** What ends the step. @default 'press' */
  until?: TutorialWait;
  /** The hotkey actions that still work. Each counts as a press. @default [] */
  actions?: readonly string[];
  /** Sets `hud.input.state.paused` while the step shows. @default false */
  pausesGame?: boolean;
  /** Where the hint goes if there is room. @default 'bottom' */
  side?: Side;
  /** The id of an earlier step to go back to after a reload, such as the one that opens this step's window. @default this step */
  resumeAt?: string;
}

export interface TutorialOptions {
  /** Progress is stored under it. Each tutorial of a game has its own. */
  id: string;
  steps: readonly TutorialStep[];
  /** The prefix of the storage key. Give each game on one origin its own. @default 'visor:tutorials' */
  key?: string;
}

export type TutorialState =
  | { readonly status: 'running'; readonly step: TutorialStep; readonly index: number }
  | { readonly status: 'finished' | 'skipped'; readonly step?: undefined; readonly index?: undefined };

export interface TutorialController {
  readonly state: TutorialState;
  /** Calls back when `state` changes. Returns the function that stops it. */
  subscribe(listener: (state: TutorialState) => void): () => void;
  /** Tells it of a game event, which ends a step that waits for it. */
  notify(event: string): void;
  /** Ends the current step, whatever it waits for. */
  next(): void;
  /** Ends the whole tutorial for this account. */
  skip(): void;
  /** Forgets this account's progress, and starts at the first step. */
  restart(): void;
  /** Stops following the HUD and storage. Disposing the HUD does it too. */
  dispose(): void;
}

/** What a tutorial needs of a HUD. */
export interface TutorialHost {
  readonly windows: Pick<Windows, 'isOpen' | 'subscribe'>;
  readonly storage: HudStorage | undefined;
  readonly account: string | undefined;
  readonly runtime: Runtime;
  onReset(listener: () => void): () => void;
  onDispose(listener: () => void): () => void;
}
