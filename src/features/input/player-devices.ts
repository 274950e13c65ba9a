import { listen, undoAll } from '../../shared/listen.ts';
import { createListeners } from '../../shared/listeners.ts';
import { padStyleOf, variesByLayout, type Keyboard, type PadStyle } from './binding-labels.ts';
import type { InputManager } from './create-input.ts';
import { CAPTURE, ORDER, type Press } from './routing.ts';

/** What is printed on the player's keyboard, and on the pad used last. */
export interface PlayerDevices extends Keyboard {
  readonly padStyle: PadStyle;
}

interface DevicesStore {
  get(): PlayerDevices;
  subscribe(listener: () => void): () => void;
}

interface KeyboardNavigator {
  keyboard?: { getLayoutMap(): Promise<Keyboard['layout']> };
}

export const DEFAULT_DEVICES: PlayerDevices = {
  layout: /* @__PURE__ */ new Map(),
  isApple: false,
  padStyle: 'xbox',
};

/** One for each HUD, made at its first prompt. */
const stores = /* @__PURE__ */ new WeakMap<InputManager, DevicesStore>();

export function devicesOf(input: InputManager): DevicesStore {
  const store = stores.get(input) ?? createDevicesStore(input);
  stores.set(input, store);
  return store;
}

function createDevicesStore(input: InputManager): DevicesStore {
  const changes = createListeners(input.routing.runtime.report);
  let devices = DEFAULT_DEVICES;
  let isLayoutKnown = false;
  let isStarted = false;

  function update(change: Partial<PlayerDevices>): void {
    devices = { ...devices, ...change };
    changes.emit();
  }

  /** Only Chromium tells the layout, and not in an iframe. */
  function askLayout(): void {
    (navigator as KeyboardNavigator).keyboard?.getLayoutMap().then(
      (layout) => {
        isLayoutKnown = layout.size > 0;
        if (isLayoutKnown) update({ layout });
      },
      () => {},
    );
  }

  /** Keyboards for other scripts have Latin letters too, and games name keys by those. */
  function learnKey({ code, key, shiftKey, ctrlKey, altKey, metaKey }: KeyboardEvent): void {
    const isPlain = !(shiftKey || ctrlKey || altKey || metaKey) && /^[\p{sc=Latin}\p{P}\p{S}²]$/u.test(key);
    if (isLayoutKnown || !isPlain || !variesByLayout(code) || devices.layout.get(code) === key) return;
    update({ layout: new Map(devices.layout).set(code, key) });
  }

  function notePad(): void {
    const pads = input.pads.poll().filter((pad) => pad !== null);
    const pad =
      pads.find(({ buttons }) => buttons.some(({ pressed }) => pressed)) ?? (pads[1] ? undefined : pads[0]);
    const padStyle = pad ? padStyleOf(pad.id) : devices.padStyle;
    if (padStyle !== devices.padStyle) update({ padStyle });
  }

  function onPress(press: Press): undefined {
    if (press.device === 'keyboard') learnKey(press.event);
    else notePad();
  }

  /** It lasts as long as the HUD, so that a key pressed while no prompt shows is learned too. */
  function start(): void {
    isStarted = true;
    if (/Mac|iPhone|iPad/.test(navigator.userAgent)) update({ isApple: true });
    askLayout();
    notePad();
    input.untilDisposed(
      undoAll(
        input.onPress(onPress, ORDER.observe),
        listen(window, 'focus', askLayout),
        listen(window, ['gamepadconnected', 'gamepaddisconnected'], notePad, CAPTURE),
      ),
    );
  }

  return {
    get: () => devices,
    subscribe(listener) {
      if (!isStarted) start();
      return changes.add(listener);
    },
  };
}
