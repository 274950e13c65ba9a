import { axisControl } from './gamepad-controls.ts';
import type { Claim, Routing } from './routing.ts';
import type { TapGuard } from './tap-guard.ts';

// Hysteresis: the release threshold is lower, so jitter near the edge counts as one press.
const PUSHED = 0.5;
const CENTRED = 0.35;
/** A and B, which answer a popup. */
const ANSWER_BUTTONS = 2;
const UP: GamepadButton = { pressed: false, touched: false, value: 0 };

/** The HUD passes this to `navigator.getGamepads`. The browser ignores it, and `maskGamepads` gives the real pads. */
export const UNMASKED = 'visor:unmasked';
export type GetGamepads = (request?: typeof UNMASKED) => (Gamepad | null)[];

export interface GamepadRouter {
  /** Reads the pads, and gives each new press its owner. */
  poll(): readonly (Gamepad | null)[];
  /** The pads as the game may see them. */
  gamepads(): (Gamepad | null)[];
  releaseAll(): void;
}

/** Who holds a control: the game, or the HUD with its claim. */
type Holder = 'game' | Claim;

export function createGamepadRouter(
  routing: Routing,
  gameHasPads: () => boolean,
  isStrayTap: TapGuard,
): GamepadRouter {
  const held = new Map<number, Map<number, Holder>>();
  /** Where each axis of a pad with no standard mapping rests. A pedal rests at one end. */
  const rests = new Map<number, number[]>();
  let isPolling = false;

  function track(controls: Map<number, Holder>, control: number, isDown: boolean): void {
    const holder = controls.get(control);
    if (!isDown) {
      controls.delete(control);
      if (holder !== 'game') holder?.onRelease?.();
    } else if (!holder) {
      routing.noteDevice('gamepad');
      const fallback = gameHasPads() ? 'game' : {};
      const isStray =
        control < ANSWER_BUTTONS && (gameHasPads() || routing.isBlocked()) && isStrayTap(control);
      const press = { device: 'gamepad', control } as const;
      controls.set(
        control,
        routing.offer(press, true) ?? (isStray ? {} : (routing.offer(press) ?? fallback)),
      );
    } else if (holder === 'game' && !gameHasPads() && control < axisControl(0, -1)) {
      // A button would count as a new press when the game got it back. A stick has no such press, so the game gets it back at once.
      controls.set(control, {});
    }
  }

  function trackPad({ index, mapping, buttons, axes }: Gamepad): void {
    const controls = held.get(index) ?? new Map<number, Holder>();
    held.set(index, controls);
    buttons.forEach(({ pressed }, button) => track(controls, button, pressed));
    // With no standard mapping, an axis may be a pedal, a throttle or a hat, so none counts as a press.
    if (mapping !== 'standard') {
      if (!rests.has(index))
        rests.set(
          index,
          axes.map((value) => (Math.abs(value) < 1 ? 0 : value)),
        );
      return;
    }
    axes.forEach((value, axis) => {
      const control = axisControl(axis, value);
      track(controls, control ^ 1, false);
      track(controls, control, Math.abs(value) > (controls.has(control) ? CENTRED : PUSHED));
    });
  }

  function forget(controls: Map<number, Holder>, index: number): void {
    for (const control of controls.keys()) track(controls, control, false);
    held.delete(index);
    rests.delete(index);
  }

  function poll(): readonly (Gamepad | null)[] {
    const pads = readPads();
    // Guards against re-entry: a hotkey's handler may read the pads.
    if (isPolling) return pads;
    isPolling = true;
    held.forEach((controls, index) => pads.some((pad) => pad?.index === index) || forget(controls, index));
    for (const pad of pads) if (pad) trackPad(pad);
    isPolling = false;
    return pads;
  }

  function mask(pad: Gamepad): Gamepad {
    const { id, index, connected, mapping, timestamp, vibrationActuator } = pad;
    const isGames = (control: number): boolean =>
      gameHasPads() && (held.get(index)?.get(control) ?? 'game') === 'game';
    const buttons = pad.buttons.map((button, control) => (isGames(control) ? button : UP));
    // Both axes of a stick are masked together, or it would point the wrong way.
    const isGamesAxis = (axis: number): boolean => isGames(axisControl(axis, pad.axes[axis] ?? 0));
    const axes = pad.axes.map((value, axis) =>
      isGamesAxis(axis) && isGamesAxis(axis ^ 1) ? value : (rests.get(index)?.[axis] ?? 0),
    );
    // Partial, because other libraries' types add fields to `Gamepad` that few browsers have.
    const visible: Partial<Gamepad> = {
      id,
      index,
      connected,
      mapping,
      timestamp,
      vibrationActuator,
      buttons,
      axes,
    };
    return visible as Gamepad;
  }

  return {
    poll,
    gamepads: () => poll().map((pad) => pad && mask(pad)),
    releaseAll: () => held.forEach(forget),
  };
}

function readPads(): (Gamepad | null)[] {
  try {
    return (navigator as { getGamepads: GetGamepads }).getGamepads(UNMASKED);
  } catch {
    // Missing outside a secure page, and forbidden in an iframe without allow="gamepad".
    return [];
  }
}
