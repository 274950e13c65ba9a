import type { StackStatus } from '../../shared/ports.ts';
import type { Runtime } from '../../shared/runtime.ts';

export type InputDevice = 'keyboard' | 'mouse' | 'touch' | 'gamepad';

/** A key or a gamepad control going down. */
export type Press = { device: 'keyboard'; event: KeyboardEvent } | { device: 'gamepad'; control: number };

/** Returned by a handler that consumes the press, so that the game does not get it. */
export interface Claim {
  onRelease?: () => void;
  /** Offers a held key's repeats as well. Otherwise they are dropped. */
  repeats?: boolean;
  /** Lets the browser act on the key, as it must for Tab. */
  keepsDefault?: boolean;
}

/** The order in which handlers are asked about a press. Those below 0 hear a key ahead of the focused control. */
export const ORDER = {
  observe: -2,
  beforeFocus: -1,
  first: 0,
  confirmAndBack: 1,
  scope: 2,
  hotkeys: 3,
  navigation: 4,
} as const;

/** The keys that a focused control has a use for. */
export const CONTROL_KEY = /^(Tab|Enter| |Arrow\w+|Home|End|Page\w+)$/;

export type PressHandler = (press: Press) => Claim | undefined;

/**
 * How far an event may bubble. Games listen on `document` and `window`, and so do React libraries: `'document'` lets
 * their popups close, and `'window'` lets them follow a drag.
 */
export type Reach = 'root' | 'document' | 'window';

/** What the routers of one HUD share. */
export interface Routing {
  readonly runtime: Runtime;
  readonly stack: StackStatus;
  root: HTMLElement | undefined;
  canvas: HTMLElement | undefined;
  /** Whether a modal, a full-screen window or a wait keeps everything from the game. */
  isBlocked(): boolean;
  /** Whether it is in the root, or in a popup that a component of the HUD has portalled out of it. */
  isInHud(target: EventTarget | null): target is Element;
  /** Asks each handler in turn whether it wants the press: those that come before the focused control, or the others. */
  offer(press: Press, isBeforeFocus?: boolean): Claim | undefined;
  /** See `Back.runForPress`. */
  back(focused: EventTarget | null): boolean;
  noteDevice(device: InputDevice): void;
  /** Publishes who has which input, after that may have changed. */
  refresh(): void;
}

/** The routers listen on `window` while events go down, ahead of every listener on the page's elements. */
export const CAPTURE: AddEventListenerOptions = { capture: true };

/** Keeps an event from everyone, the browser included. */
export function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
