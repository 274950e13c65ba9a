import { createCamera, type Camera } from '../shared/camera.ts';
import { createLifetime } from '../shared/lifetime.ts';
import { undoAll } from '../shared/listen.ts';
import { createListeners } from '../shared/listeners.ts';
import { dispatchReset } from '../shared/reset-event.ts';
import { createRuntime, type Runtime, type RuntimeOptions } from '../shared/runtime.ts';
import type { HudStorage } from '../shared/storage.ts';
import { createInput, type Input, type InputManager } from '../features/input/create-input.ts';
import { createRedDots, type RedDots, type RedDotsOptions } from '../features/red-dots/index.ts';
import {
  createCalendar,
  createClock,
  type Calendar,
  type CalendarOptions,
  type Clock,
  type ClockOptions,
} from '../features/time/index.ts';
import { createToasts, type Toasts, type ToastsOptions } from '../features/toasts/create-toasts.ts';
import {
  createWindowManager,
  type WindowManager,
  type WindowsOptions,
} from '../features/windows/window-manager.ts';
import type { WindowOpener, Windows } from '../features/windows/windows-api.ts';
import { createScope, type HudScope } from './scope.ts';

export interface HudOptions extends RuntimeOptions, WindowsOptions {
  /** A clock that you pass ready-made is yours to dispose. */
  clock?: Clock | ClockOptions;
  calendar?: Calendar | CalendarOptions;
  /** A tree that you pass ready-made is yours to dispose. */
  redDots?: RedDots | RedDotsOptions;
  toasts?: ToastsOptions;
  /** Where seen marks are kept. @default localStorage */
  storage?: HudStorage;
  /** Whose seen marks these are. */
  account?: string;
}

export interface Hud {
  readonly windows: Windows;
  readonly toasts: Toasts;
  readonly input: Input;
  readonly redDots: RedDots;
  readonly clock: Clock;
  readonly calendar: Calendar;
  readonly storage: HudStorage | undefined;
  readonly account: string | undefined;
  readonly runtime: Runtime;
  /** For `<UIStack>` and Visor's other entries. It may change in any release. */
  readonly internal: {
    readonly windows: WindowManager;
    readonly input: InputManager;
    readonly camera: Camera;
    readonly mount: () => () => void;
  };
  readonly block: WindowOpener['block'];
  /** Gathers what one scene opens, so that it can all be freed together. */
  scope(): HudScope;
  /** Runs one frame. Call it at the end of the game's update, so that the HUD never lags the canvas. */
  step(): void;
  /** Renders again each part that has thrown: the main HUD, an `<Anchor>` or a `<UILayer>`. */
  retry(): void;
  /** For an account switch: dismisses every window and toast, stops flying rewards and empties the red dots. */
  reset(next?: { account?: string }): void;
  /** Frees everything. Windows opened afterwards are dismissed at once. */
  dispose(): void;
  /** Returns the function that removes the listener. */
  onReset(listener: () => void): () => void;
  /** Returns the function that removes the listener. */
  onDispose(listener: () => void): () => void;
}

export function createHud(options: HudOptions = {}): Hud {
  const { clock: clockOption = {}, calendar: calendarOption = {}, redDots: dotsOption = {} } = options;
  const runtime = createRuntime(options);
  const life = createLifetime(runtime.report);
  const resets = createListeners(runtime.report);
  let { account } = options;

  function own<Part extends { dispose(): void }>(part: Part): Part {
    life.onEnd(() => part.dispose());
    return part;
  }

  const calendar = 'gameDay' in calendarOption ? calendarOption : createCalendar(calendarOption);
  const redDots = 'flush' in dotsOption ? dotsOption : own(createRedDots(dotsOption, runtime));
  const toasts = own(createToasts(options.toasts ?? {}, runtime));
  const clock = 'now' in clockOption ? clockOption : own(createClock(clockOption, runtime));
  const windows = own(createWindowManager(options, clock, runtime));
  const input = own(createInput(windows.store, runtime));
  input.scopes.add(windows.inputScope);
  own(runtime.frames);

  function retry(): void {
    for (const part of Array.from(runtime.failedParts)) part.retry();
  }

  function resetViews(): void {
    if (input.routing.root) dispatchReset(input.routing.root);
  }

  let mounts = 0;
  function mount(): () => void {
    mounts++;
    return () => {
      mounts--;
      // StrictMode and hot reloads unmount and mount again at once, so the check waits a microtask.
      queueMicrotask(() => {
        if (mounts > 0) return;
        windows.clear('unmounted');
        toasts.clear();
      });
    };
  }

  return {
    windows: {
      ...windows.api,
      back: input.back.run,
      takesBack: input.back.isWanted,
      subscribe: (listener) => undoAll(windows.api.subscribe(listener), input.scopes.subscribe(listener)),
    },
    toasts,
    input: input.api,
    redDots,
    clock,
    calendar,
    storage: options.storage,
    get account() {
      return account;
    },
    runtime,
    internal: { windows, input, camera: createCamera(), mount },
    block: windows.openerFor().block,
    scope: () => createScope(windows, life, runtime),
    step: runtime.frames.step,
    retry,
    reset(next) {
      resetViews();
      windows.clear('reset');
      toasts.clear();
      account = next?.account;
      redDots.reset();
      resets.emit();
      retry();
    },
    dispose() {
      resetViews();
      life.end();
      resets.clear();
    },
    onReset: resets.add,
    onDispose: life.onEnd,
  };
}
