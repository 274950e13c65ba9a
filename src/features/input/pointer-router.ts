import { dropFocus } from '../../shared/focus.ts';
import { listen, undoAll } from '../../shared/listen.ts';
import { isAside, surfaceOf } from '../../shared/surfaces.ts';
import { isTextField } from '../../shared/text-field.ts';
import { focusedElement, targetOf } from '../../shared/tree.ts';
import { createDoubleClickTest } from './double-click.ts';
import { hasFocusedPopup, hasOpenPopup, hasPortalledPopup } from './popups.ts';
import { CAPTURE, swallow, type Reach, type Routing } from './routing.ts';
import { completeTouches } from './touch-events.ts';

/** Events that are part of a press even though its button has come up. */
const ENDING = [
  'pointerup',
  'pointercancel',
  'mouseup',
  'click',
  'auxclick',
  'dblclick',
  'contextmenu',
] as const;
const TAP_ECHO = /^(mousedown|mouseup|click)$/;
const TOUCHING = ['touchstart', 'touchmove', 'touchend', 'touchcancel'] as const;
const ROUTED = [
  'pointerdown',
  'pointermove',
  'mousedown',
  'mousemove',
  'wheel',
  ...ENDING,
  ...TOUCHING,
] as const;
const RELEASE = /(up|end|cancel)$/;

/** `'nobody'` owns the second half of a double click that would fall through, and the like. */
type Owner = 'game' | 'hud' | 'nobody';

interface PointerPress {
  owner: Owner;
  down: PointerEvent;
  isDown: boolean;
  /** As it was when the press went down. */
  stackState: unknown;
  /** Another library's popup was open, which this press may close. */
  hadPopup: boolean;
  /** It is beside a menu or a popover, so it closes that and presses nothing. */
  isDismissal: boolean;
}

export interface PointerRouter {
  bind(root: HTMLElement): () => void;
  /** The same from any listener, even one that runs before the router's own. */
  ownerOf(event: Event): Owner;
  reachOf(event: Event): Reach;
  isPressingHud(): boolean;
  /** Whether the pointer is over the HUD or held on it, and the game holds no press. */
  isOnHud(): boolean;
}

export function createPointerRouter(routing: Routing): PointerRouter {
  const presses = new Map<number, PointerPress>();
  const mayFallThrough = createDoubleClickTest(routing);
  /** Mouse events and clicks name no pointer; they follow this one. */
  let latest: PointerPress | undefined;
  let isHovering = false;
  const owners = new WeakMap<Event, Owner>();

  function isHeldBy(owner: Owner): boolean {
    for (const press of presses.values()) if (press.isDown && press.owner === owner) return true;
    return false;
  }

  /** A modal popup disables the rest of the page, so a press beside it lands on `body` or `html`. */
  function isAtHud(target: EventTarget | null): boolean {
    const isPage = target === document.body || target === document.documentElement;
    return isPage ? routing.root !== undefined && hasPortalledPopup(routing.root) : routing.isInHud(target);
  }

  /** Whether it is part of a window or the main HUD. A toast takes its clicks, and an open trigger closes its own popup. */
  function isBesidePopup(target: EventTarget | null): boolean {
    if (!(target instanceof Element) || !routing.root?.contains(target)) return false;
    // A combobox's clear button and chips lie next to its field, and are no Tab stops.
    const isComboboxPart = focusedElement()
      .closest('[role=combobox]')
      ?.parentElement?.contains(target.closest('[tabindex="-1"]'));
    return (
      surfaceOf(target) !== null &&
      !isAside(target) &&
      !target.closest('[aria-expanded=true]') &&
      !isComboboxPart
    );
  }

  function pressOf(event: Event): PointerPress | undefined {
    return event.type.startsWith('pointer') ? presses.get((event as PointerEvent).pointerId) : latest;
  }

  function findOwner(event: Event): Owner {
    const { type, detail, isTrusted } = event as PointerEvent;
    const target = targetOf(event);
    const press = pressOf(event);
    const byPlace = (target instanceof Element ? isAtHud(target) : isHovering) ? 'hud' : 'game';

    // A touch event goes where its finger came down, whatever other fingers do.
    if (type.startsWith('touch'))
      return press?.owner === 'nobody' && targetOf(press.down) === target ? 'nobody' : byPlace;
    // A click with no count came from a key or from code.
    if (!press || type === 'wheel' || (type.endsWith('click') && detail === 0)) return byPlace;
    const isTapEcho = isTrusted && press.down.pointerType === 'touch' && TAP_ECHO.test(type);
    // A browser hit-tests a tap's mouse events after the finger lifts, so they can hit what the tap has just opened.
    const isOnSomethingNew = press.stackState !== routing.stack.getState() || press.owner !== byPlace;
    if (isTapEcho && isOnSomethingNew && !(target as Node).contains(targetOf(press.down) as Node))
      return 'nobody';
    return press.isDown || isTapEcho || (ENDING as readonly string[]).includes(type) ? press.owner : byPlace;
  }

  function onDown(down: PointerEvent): void {
    const isSuspect = mayFallThrough(down);
    for (const [id, { isDown }] of presses) if (!isDown) presses.delete(id);
    const owner = isAtHud(targetOf(down)) ? 'hud' : 'game';
    latest = {
      owner: isSuspect ? 'nobody' : owner,
      down,
      isDown: true,
      stackState: routing.stack.getState(),
      hadPopup: owner === 'hud' && hasOpenPopup(routing.root!),
      isDismissal: isBesidePopup(targetOf(down)) && hasFocusedPopup(routing.root!),
    };
    presses.set(down.pointerId, latest);
    routing.noteDevice(down.pointerType === 'touch' ? 'touch' : 'mouse');

    if (isSuspect) return;
    // In an iframe, a press that moves no focus would leave the keys with the host page.
    if (owner === 'hud' && !document.hasFocus()) window.focus();
    else if (targetOf(down) === routing.canvas) takeForGame(down);
  }

  function takeForGame({ pointerId }: PointerEvent): void {
    // Engines cancel the press, so the browser would leave focus in the HUD.
    if (!routing.isBlocked() && routing.isInHud(focusedElement())) dropFocus();
    try {
      routing.canvas?.setPointerCapture(pointerId);
    } catch {
      // Refused under pointer lock, which keeps the pointer on the canvas anyway.
    }
  }

  /** Only `mousedown` carries the browser's click count, so a possible second click is decided there. */
  function resendIfSingleClick({ detail }: MouseEvent): void {
    const down = latest?.owner === 'nobody' ? latest.down : undefined;
    if (down && down.pointerType !== 'touch' && detail < 2)
      targetOf(down)?.dispatchEvent(new PointerEvent(down.type, down));
  }

  function track(event: Event): void {
    const { type, pointerId, buttons, isTrusted } = event as PointerEvent;
    if (type === 'pointerdown') return onDown(event as PointerEvent);
    if (type === 'mousedown') resendIfSingleClick(event as MouseEvent);
    const press = presses.get(pointerId);
    // A move with no button down means that the release was never delivered, as in a browser menu.
    const isOver =
      type === 'pointerup' || type === 'pointercancel' || (type === 'pointermove' && isTrusted && !buttons);
    if (press?.isDown && isOver) {
      press.isDown = false;
      routing.refresh();
    }
  }

  function ownerOf(event: Event): Owner {
    let owner = owners.get(event);
    if (owner) return owner;
    if (routing.root && event.eventPhase) track(event);
    owners.set(event, (owner = findOwner(event)));
    return owner;
  }

  function reachOf(event: Event): Reach {
    const { type } = event;
    const owner = ownerOf(event);
    if (owner !== 'hud') return owner === 'game' ? 'window' : 'root';
    const press = pressOf(event);
    if (RELEASE.test(type) || type === 'touchmove') return 'window';
    if (!type.endsWith('move')) return press?.hadPopup && type !== 'wheel' ? 'document' : 'root';
    if (press?.isDown) return 'window';
    // Tooltips and submenus follow a hover on `document`.
    return routing.root && hasPortalledPopup(routing.root) ? 'document' : 'root';
  }

  /** Keeps an event of the HUD from its target. If libraries still need it, the root gets a copy. */
  function divert(event: Event, isNeeded: boolean): void {
    event.stopImmediatePropagation();
    if (!isNeeded) return;
    const copy = new (event.constructor as typeof Event)(event.type, event);
    owners.set(copy, 'hud');
    if (!routing.root!.dispatchEvent(copy)) event.preventDefault();
  }

  /** Whether the event starts or completes a press that only closes a popup. */
  function isDismissing(event: Event): boolean {
    const { type, detail } = event as MouseEvent;
    const isPressing = /(down|up|start|end)$/.test(type) || (type.endsWith('click') && detail > 0);
    return isPressing && pressOf(event)?.isDismissal === true && isBesidePopup(targetOf(event));
  }

  function dismiss(event: Event): void {
    divert(event, true);
    // The browser would still move a slider, tick a box or follow a link.
    if (/mousedown|click/.test(event.type)) event.preventDefault();
    // A popup that stays open takes only this one press.
    if (event.type === 'click' && hasFocusedPopup(routing.root!)) dropFocus();
  }

  function route(event: Event): void {
    const { type } = event;
    const target = targetOf(event);
    const owner = ownerOf(event);
    if (owner === 'game') return;
    if (type === 'contextmenu' && !isTextField(target)) event.preventDefault();
    if (owner === 'hud') {
      if (!isAtHud(target)) divert(event, reachOf(event) === 'window');
      else if (isDismissing(event)) dismiss(event);
      // A click between the surfaces, as on a backdrop, has done enough if it closed a popup.
      else if (type === 'click' && latest?.hadPopup && !surfaceOf(target as Element)) event.preventDefault();
    } else if (type === 'pointerdown' || type.startsWith('touch')) event.stopImmediatePropagation();
    else swallow(event);
  }

  return {
    ownerOf,
    reachOf,
    isPressingHud: () => isHeldBy('hud'),
    isOnHud: () => !isHeldBy('game') && (isHovering || isHeldBy('hud')),
    bind: (root) =>
      undoAll(
        listen(window, ROUTED, route, CAPTURE),
        listen(
          window,
          ['pointerover', 'pointerout'],
          (event) => {
            const { type, relatedTarget, pointerType } = event;
            isHovering =
              pointerType !== 'touch' &&
              routing.isInHud(type === 'pointerover' ? targetOf(event) : relatedTarget);
            routing.refresh();
          },
          CAPTURE,
        ),
        completeTouches(root, routing.runtime.timers),
        () => {
          presses.clear();
          latest = undefined;
          isHovering = false;
        },
      ),
  };
}
