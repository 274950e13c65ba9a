import { useLayoutEffect, useRef, type FocusEvent, type RefObject } from 'react';
import { focusCandidates, focusInto, NO_SCROLL, tryFocus } from '../../../shared/focus.ts';
import { listen } from '../../../shared/listen.ts';
import { useLatest } from '../../../shared/react/use-latest.ts';
import { useRequiredContext } from '../../../shared/react/use-required-context.ts';
import { focusedElement, targetOf } from '../../../shared/tree.ts';
import { InputContext } from '../../../features/input/react/input-context.ts';
import { CAPTURE } from '../../../features/input/routing.ts';
import { moveFocus } from '../../../features/input/spatial-focus.ts';
import { freeArrowOf, hasOwnKeys, isKeyFor, limitTabStops } from '../area-keys.ts';
import { indexAround, indexOf, itemAt, itemsOf } from './list-element.ts';
import type { ScrollToOptions, VirtualControls } from './types.ts';
import type { KeptItems } from './use-kept-items.ts';
import type { Rows } from './use-rows.ts';

interface ListFocusOptions {
  count: number;
  rows: Rows;
  keep: KeptItems['keep'];
  snapAlign: 'start' | 'center' | undefined;
}

interface ListFocus extends VirtualControls {
  onBlur(event: FocusEvent): void;
  onKeyDown(event: KeyboardEvent): void;
}

const PAGES: Record<string, number | undefined> = { PageUp: -1, PageDown: 1 };
const ENDS: Record<string, [index: number, align: 'start' | 'end'] | undefined> = {
  Home: [0, 'start'],
  End: [Infinity, 'end'],
};

const enabledControlsOf = (item: Element): HTMLElement[] =>
  focusCandidates(item).filter((control) => !control.matches(':disabled'));

/** Keeps focus in a list whose items come and go, makes it one Tab stop, and gives it its keys. */
export function useListFocus(ref: RefObject<HTMLElement | null>, options: ListFocusOptions): ListFocus {
  const { count, rows, keep, snapAlign } = options;
  const input = useRequiredContext(InputContext, 'A virtual list');
  const { timers } = input.routing.runtime;
  const held = useRef<{ element: Element; index: number; release: () => void }>(undefined);
  const lastFocused = useRef<Element>(undefined);
  /** The item to focus as soon as it is drawn. */
  const wanted = useRef<number>(undefined);

  function releaseHeld(): void {
    held.current?.release();
    held.current = undefined;
  }

  function hold(element: Element): void {
    releaseHeld();
    const index = indexAround(ref.current!, element);
    if (index === undefined) return;
    held.current = { element, index, release: keep(element) };
    lastFocused.current = element;
  }
  const latestHold = useLatest(hold);
  // Not React's `onFocus`, which is silent during a commit, as when a closing popover gives focus back.
  useLayoutEffect(() => {
    const holdFocused = (): void => latestHold.current(focusedElement());
    holdFocused();
    return listen(ref.current!, 'focusin', holdFocused, CAPTURE);
  }, [ref, latestHold]);

  function scrollToIndex(index: number, { align = 'auto', focus = false }: ScrollToOptions = {}): void {
    // Not yet limited to `count`: the caller may have added this item in the same update.
    const whole = Math.max(0, Math.trunc(index) || 0);
    wanted.current = focus ? whole : undefined;
    rows.goTo(whole, snapAlign ?? align);
  }

  /** The controls of the focused item; else of the one that last had focus, if it is in view; else of the first in view. */
  function findTabStops(): Element[] {
    const list = ref.current!;
    const { first = 0, last = 0 } = rows.visible() ?? {};
    const items = itemsOf(list);
    const inView = items.filter((item) => indexOf(item) >= first && indexOf(item) <= last);
    const choices = [
      items.find((item) => item.contains(focusedElement())),
      inView.find((item) => item.contains(lastFocused.current ?? null)),
      ...inView,
      ...items,
    ];
    return (
      choices.map((item) => (item ? enabledControlsOf(item) : [])).find(({ length }) => length) ?? [list]
    );
  }
  const latest = useLatest(findTabStops);
  useLayoutEffect(() => limitTabStops(ref.current!, timers, () => latest.current()), [ref, timers, latest]);

  useLayoutEffect(() => {
    const list = ref.current!;
    // A list with no controls is itself the Tab stop, so that keys and the pad can scroll it.
    list.tabIndex = count > 0 && enabledControlsOf(list).length === 0 ? 0 : -1;

    const { element, index = 0 } = held.current ?? {};
    if (element?.isConnected) held.current!.index = indexAround(list, element) ?? index;
    else if (element) {
      // The focused item was removed, which sends no event. The one that took its place takes focus.
      releaseHeld();
      const isSteering = ['keyboard', 'gamepad'].includes(input.api.state.device);
      if (focusedElement() === document.body && isSteering) scrollToIndex(index, { focus: true });
    }

    if (wanted.current === undefined) return;
    const item = itemAt(list, Math.min(wanted.current, count - 1));
    if (item || count === 0) wanted.current = undefined;
    if (item && !focusInto(item)) tryFocus(list, NO_SCROLL);
  });

  /** Returns whether it used the key. `index` is undefined if the list itself has focus. */
  function jump({ key }: KeyboardEvent, index: number | undefined): boolean {
    const [end, pages] = [ENDS[key], PAGES[key]];
    if (end) scrollToIndex(end[0], { align: end[1], focus: true });
    else if (!pages) return false;
    else if (index === undefined) rows.scrollByPages(pages);
    else scrollToIndex(index + pages * rows.itemsPerPage(index), { focus: true });
    return true;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const list = ref.current!;
    const from = targetOf(event) as HTMLElement;
    if (!isKeyFor(list, event, input)) return;

    const index = indexAround(list, from);
    const direction = freeArrowOf(event);
    const isUsed = direction
      ? moveFocus(from, direction, [list]) !== 'stuck'
      : !event.defaultPrevented && !hasOwnKeys(from) && jump(event, index);
    if (isUsed) {
      event.preventDefault();
      input.focus.adopt();
    }
    // An item far from the view has only an estimated position, so the browser cannot scroll to it exactly.
    const reached = indexAround(list, focusedElement());
    if (reached !== undefined && reached !== index) scrollToIndex(reached);
  }

  return {
    scrollToIndex,
    onKeyDown,
    onBlur({ target }) {
      // When the browser's window loses focus, or ours is hidden, focus will come back to this item.
      if (focusedElement() !== target && !target.closest('[hidden]')) releaseHeld();
    },
  };
}
