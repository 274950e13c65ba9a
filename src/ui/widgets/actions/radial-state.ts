import { createLiveValue, type ReadonlyLiveValue } from '../../../features/live/live-value.ts';
import type { ActionPress, ActionRelease } from './action-press.ts';

export interface RadialSettings {
  readonly count: number;
  /** Gets the press that opened the menu, or nothing as it closes. */
  onToggle(press: ActionPress | undefined): void;
  onChoose(index: number): void;
}

/** Whether a radial menu is open, and where it is aimed. It is kept outside React, since a release may precede the render. */
export interface RadialState {
  /** The index of the highlighted item. */
  readonly aimed: ReadonlyLiveValue<number | undefined>;
  count(): number;
  open(press: ActionPress): void;
  aim(index: number | undefined): void;
  /** Closes, and selects the highlighted item if there is one. */
  choose(): void;
  /** For the end of the press that opened it. */
  release(release: ActionRelease): void;
  close(): void;
}

export function createRadialState(settings: { readonly current: RadialSettings }): RadialState {
  const aimed = createLiveValue<number | undefined>(undefined);
  let isOpen = false;
  let hasAimed = false;

  function toggle(press?: ActionPress): void {
    if (isOpen === (press !== undefined)) return;
    isOpen = !isOpen;
    hasAimed = false;
    aimed.set(undefined);
    settings.current.onToggle(press);
  }

  function choose(): void {
    const index = aimed.get();
    toggle();
    if (index !== undefined) settings.current.onChoose(index);
  }

  return {
    aimed,
    count: () => settings.current.count,
    open: toggle,
    aim(index) {
      if (!isOpen) return;
      hasAimed ||= index !== undefined;
      aimed.set(index);
    },
    choose,
    // A tap, or Enter on the button, leaves the menu open for players who cannot hold and drag.
    release({ source, isCancelled }) {
      if (source === 'focus') return;
      if (isCancelled) toggle();
      else if (source === 'hotkey' || hasAimed) choose();
    },
    close: () => toggle(),
  };
}
