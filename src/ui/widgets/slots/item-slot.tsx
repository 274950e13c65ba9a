import {
  Children,
  forwardRef,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useSyncExternalStore,
  type ButtonHTMLAttributes,
  type ForwardedRef,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
  type RefAttributes,
} from 'react';
import { useLabel } from '../../../shared/react/labels-context.ts';
import { useLatest } from '../../../shared/react/use-latest.ts';
import { useRequiredContext } from '../../../shared/react/use-required-context.ts';
import { InputContext } from '../../../features/input/react/input-context.ts';
import { emitSound } from '../controls/sounds.ts';
import { withMainText } from '../main-text.ts';
import { placeOn } from './follow-drag.ts';
import { Ghost } from './ghost.tsx';
import type { Drag, SlotGroup } from './slot-group.ts';
import { useCount } from './use-count.ts';
import { watchPresses } from './watch-presses.ts';

export interface ItemSlotProps<Item> extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'onDrop'> {
  /** Its name for screen readers: the item's, or the place's if it is empty. */
  label: string;
  /** The slots that it can exchange items with. Without one, nothing is dragged. */
  group?: SlotGroup<Item>;
  /** What a drag from here carries: an id, or a flat object. Without it, nothing can be picked up here. */
  item?: Item;
  /** Shown in the corner. A count of 1 is left out, and one from 10,000 up is shortened, as 1.2M. */
  count?: number | bigint | string;
  /** Whether it takes this item. @default any, if it has `onDrop` */
  accepts?: (item: Item) => boolean;
  /** An item from another slot was put here. Move it in your own state. */
  onDrop?: (item: Item) => void;
  /** Its item was let go over the game, or over a modal's backdrop. */
  onDropOutside?: (item: Item, pointer: PointerEvent) => void;
  /** What screen readers say of a slot that can take the item in hand. @default the HUD's `place` label */
  placeHint?: string;
  /** What they say of an item that can be moved. @default the HUD's `pickUp` label, or `holdToPickUp` with `onClick` */
  pickUpHint?: string;
  /** The item's picture. Without one, the slot looks empty. */
  children?: ReactNode;
}

/** A place for an item, which moves to another by drag and drop, or is picked up and placed by keys or gamepad. */
export const ItemSlot = /* @__PURE__ */ withMainText('label', /* @__PURE__ */ forwardRef(ItemSlotView)) as <
  Item,
>(
  props: ItemSlotProps<Item> & RefAttributes<HTMLButtonElement>,
) => ReactElement;

const never = (): (() => void) => () => {};

function ItemSlotView<Item>(
  props: ItemSlotProps<Item>,
  forwardedRef: ForwardedRef<HTMLButtonElement>,
): ReactElement {
  const { label, group, item, count, accepts, onDrop, onDropOutside, onClick, children, ...rest } = props;
  const placeLabel = useLabel('place', 'Press to place here');
  const pickUpLabel = useLabel(
    onClick ? 'holdToPickUp' : 'pickUp',
    onClick ? 'Hold to pick up' : 'Press to pick up',
  );
  const { placeHint = placeLabel, pickUpHint = pickUpLabel, ...element } = rest;
  const input = useRequiredContext(InputContext, '<ItemSlot>');
  const ref = useRef<HTMLButtonElement>(null);
  useImperativeHandle(forwardedRef, () => ref.current!);

  const store = group?.internal.store;
  const offered = element.disabled || item === null ? undefined : item;
  const isDraggable = store !== undefined && offered !== undefined;
  const takes = (other: Item): boolean => !element.disabled && Boolean(onDrop) && (accepts?.(other) ?? true);
  function pickUp(grip?: Drag<Item>['grip']): void {
    emitSound(ref.current!, 'pick-up');
    store?.setState({ drag: { item: offered!, source: ref.current!, grip } }, true);
  }
  const latest = useLatest({ takes, onDrop, onClick, pickUp });

  // As a drag moves, only the slots that it enters and leaves render.
  function readRole(): Drag<Item> | 'over' | 'accepts' | 'refuses' | undefined {
    const { drag, over } = store?.getState() ?? {};
    if (!drag || drag.source === ref.current) return drag;
    if (!takes(drag.item)) return 'refuses';
    return over === ref.current ? 'over' : 'accepts';
  }
  const role = useSyncExternalStore(store?.subscribe ?? never, readRole, readRole);
  const [drag, dropState] = typeof role === 'object' ? [role, undefined] : [undefined, role];

  useLayoutEffect(() => {
    const slot = ref.current!;
    group?.internal.targets.set(slot, {
      accepts: (other) => latest.current.takes(other),
      drop(other) {
        emitSound(slot, 'drop');
        latest.current.onDrop?.(other);
      },
    });
    return () => {
      group?.internal.targets.delete(slot);
      if (group?.internal.store.getState().drag?.source === slot) group.cancel();
    };
  }, [group, latest]);

  useLayoutEffect(() => {
    if (!isDraggable) return undefined;
    return watchPresses(ref.current!, {
      timers: input.routing.runtime.timers,
      isBusy: () => store.getState().drag !== undefined,
      isClickable: () => latest.current.onClick !== undefined,
      pickUp: (grip) => latest.current.pickUp(grip),
    });
  }, [isDraggable, store, input, latest]);

  function handleClick(event: MouseEvent<HTMLButtonElement>): void {
    const current = store?.getState().drag;
    if (group && current) {
      if (!current.grip) placeOn(group, event.currentTarget);
    } else if (onClick) onClick(event);
    // A screen reader presses a button by a click with no count, and sends no key.
    else if (isDraggable && event.detail === 0) pickUp();
  }

  const shownCount = useCount(count);
  const face = (
    <>
      {children}
      {shownCount !== undefined && <span data-hud-slot-count="">{shownCount.short}</span>}
    </>
  );
  const idleHint = isDraggable ? pickUpHint : undefined;

  return (
    <>
      <button
        type="button"
        tabIndex={0}
        aria-label={shownCount === undefined ? label : `${label} ×${shownCount.full}`}
        aria-description={role ? (dropState === 'refuses' || drag ? undefined : placeHint) : idleHint}
        aria-pressed={drag && true}
        {...element}
        ref={ref}
        onClick={handleClick}
        data-hud-slot=""
        data-empty={Children.toArray(children).every((child) => child === '') ? '' : undefined}
        data-draggable={isDraggable ? '' : undefined}
        data-dragging={drag && ''}
        data-drop={dropState}
      >
        {face}
      </button>
      {group && drag && (
        <Ghost {...{ group, input, drag, onDropOutside }} item={offered} className={element.className}>
          {face}
        </Ghost>
      )}
    </>
  );
}
