import { act, render, type RenderResult } from '@testing-library/react';
import { Fragment, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { createHud, type Hud, type HudOptions } from '../../hud/create-hud.ts';
import { UIStack, type UIStackProps } from '../../hud/ui-stack.tsx';
import type { RedDotPath } from '../../features/red-dots/index.ts';
import { HudError, quote } from '../../shared/hud-error.ts';
import type { Instant } from '../../shared/instant.ts';
import { createManualTime, type ManualTime } from './manual-time.ts';
import { createMemoryStorage } from './memory-storage.ts';

export interface RenderHudOptions extends Omit<HudOptions, 'timers'> {
  /** The game's own HUD, in place of a new one and its options. It is yours to dispose. @default a new HUD */
  hud?: Hud;
  /** What the device's clock reads at first. @default noon UTC on 1 January 2030 */
  now?: Instant;
  /** Props for the `<UIStack>`. */
  stack?: Omit<UIStackProps, 'hud' | 'children'>;
  /** Goes around the `<UIStack>`: providers, or `StrictMode`. */
  wrapper?: ComponentType<{ children: ReactNode }>;
}

export interface RenderHudResult extends RenderResult {
  hud: Hud;
  /** Its `advance` and `frame` are wrapped in `act`. */
  time: ManualTime & {
    /** Moves time to the calendar's next reset. */
    advanceToReset(period?: 'day' | 'week' | 'month'): void;
  };
  /** Runs game code, and waits until React, the popup queue and the red dots have caught up with it. */
  run(action?: () => unknown): Promise<void>;
  /** What a badge on this path shows, once its rules have run. */
  dot(path: RedDotPath): number;
}

/**
 * Renders `ui` inside a `<UIStack>` with the game's HUD, or else a new one whose time and frames move only when
 * the test advances them. Without an `onError`, it throws what `ui` throws.
 */
export function renderHud(ui?: ReactNode, options: RenderHudOptions = {}): RenderHudResult {
  const { hud: ownHud, stack, wrapper: Outer = Fragment, ...hudOptions } = options;
  const [unused] = Object.entries(hudOptions).find(([, value]) => value !== undefined) ?? [];
  if (ownHud && unused) {
    const message = `renderHud got both "hud" and ${quote(unused)}, which only a new HUD can take. Pass it where you create yours.`;
    throw new HudError('invalid-option', message);
  }
  const hud =
    ownHud ??
    createHud({ storage: createMemoryStorage(), ...hudOptions, timers: createManualTime(hudOptions.now) });
  const timers = manualTimeOf(hud);

  const wrapper = ({ children }: { children: ReactNode }): ReactElement => (
    <Outer>
      <UIStack {...stack} hud={hud}>
        {children}
      </UIStack>
    </Outer>
  );
  const time: RenderHudResult['time'] = {
    ...timers,
    advance: (duration) => act(() => timers.advance(duration)),
    advanceToReset: (period = 'day') =>
      time.advance(hud.calendar.nextReset(period, hud.clock.now()) - hud.clock.now()),
    frame(count = 1) {
      for (let done = 0; done < count; done++) act(() => timers.frame());
    },
  };
  const view: RenderResult = render(ui, { wrapper });

  /** The HUD's error boundary catches what `ui` throws, so without this the test would pass silently. */
  function throwFailure(): void {
    const [part] = hud.runtime.failedParts;
    if (part && !options.onError) throw part.errors[0];
  }
  throwFailure();

  return {
    ...view,
    rerender(next) {
      view.rerender(next);
      throwFailure();
    },
    hud,
    time,
    async run(action) {
      // What it returns is not awaited: that may be a window's result, which comes only when the window closes.
      await act(async () => void action?.());
      act(hud.step);
      // After a step the HUD skips one frame of its own, which must not be the test's next one.
      if ('advance' in hud.runtime.timers) time.advance(0);
    },
    dot(path) {
      act(hud.redDots.flush);
      return hud.redDots.get(path);
    },
  };
}

/** On real time, a HUD still renders and runs, and only the calls that move or read manual time are refused. */
function manualTimeOf({ runtime: { timers } }: Hud): ManualTime {
  function refuse(): never {
    const message =
      'This HUD runs on real time, which a test cannot move. Create it with createHud({ timers: createManualTime() }).';
    throw new HudError('real-time', message);
  }
  return { advance: refuse, frame: refuse, setDeviceTime: refuse, pending: refuse, ...timers };
}
