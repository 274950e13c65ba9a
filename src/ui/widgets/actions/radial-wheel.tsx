import {
  useId,
  useLayoutEffect,
  useRef,
  useSyncExternalStore,
  type CSSProperties,
  type ReactElement,
  type ReactNode,
} from 'react';
import { dropFocus, NO_SCROLL, tryFocus } from '../../../shared/focus.ts';
import { boxWithin } from '../../../shared/hud-pixels.ts';
import { undoAll } from '../../../shared/listen.ts';
import { focusedElement } from '../../../shared/tree.ts';
import type { InputManager } from '../../../features/input/create-input.ts';
import type { ActionPress } from './action-press.ts';
import { aimByKeysAndPad, aimByPointer } from './radial-aim.ts';
import type { RadialState } from './radial-state.ts';

export interface RadialItem<Value extends string = string> {
  value: Value;
  /** Its name. With an `icon` it is shown in the hub while the item is highlighted. */
  label: string;
  icon?: ReactNode;
  /** It can be highlighted but not selected. @default false */
  disabled?: boolean;
}

interface RadialWheelProps {
  input: InputManager;
  items: readonly RadialItem[];
  label: string | undefined;
  opening: ActionPress;
  menu: RadialState;
}

/** Centres the wheel on a press, as nearly as the screen allows. */
function placeAt(wheel: HTMLElement, { clientX: x, clientY: y }: PointerEvent): void {
  const point = boxWithin(wheel.parentElement!, { x, y });
  wheel.style.setProperty('--hud-radial-x', `${point.x}px`);
  wheel.style.setProperty('--hud-radial-y', `${point.y}px`);
}

/** The open menu, over its whole surface. */
export function RadialWheel({ input, items, label, opening, menu }: RadialWheelProps): ReactElement {
  const ref = useRef<HTMLDivElement>(null);
  const id = useId();
  const index = useSyncExternalStore(menu.aimed.subscribe, menu.aimed.get);
  const highlighted = index === undefined ? undefined : items[index];

  useLayoutEffect(() => {
    const wheel = ref.current!;
    const opener = focusedElement();
    if (opening.pointer) placeAt(wheel, opening.pointer);
    const stop = undoAll(aimByPointer(wheel, menu, opening.pointer), aimByKeysAndPad(input, wheel, menu));
    wheel.focus(NO_SCROLL);
    input.focus.adopt();
    return () => {
      stop();
      if (focusedElement() === wheel && !tryFocus(opener, NO_SCROLL)) dropFocus();
    };
  }, [input, opening, menu]);

  return (
    <div data-hud-radial-layer="" data-hud-solid="">
      <div
        ref={ref}
        role="menu"
        tabIndex={-1}
        aria-label={label}
        aria-activedescendant={highlighted && `${id}-${index}`}
        data-hud-radial-menu=""
        style={{ '--hud-radial-count': items.length, '--hud-radial-aimed': index } as CSSProperties}
        // A click with no count is the pad's confirm or a screen reader's. Pointers choose as they are released.
        onClick={({ detail }) => detail === 0 && menu.choose()}
      >
        {highlighted && <div data-hud-radial-sector="" />}
        {items.map((item, at) => {
          const angle = (at / items.length) * 2 * Math.PI;
          return (
            <div
              key={item.value}
              id={`${id}-${at}`}
              role="menuitem"
              aria-label={item.label}
              aria-disabled={item.disabled || undefined}
              data-hud-radial-item=""
              data-highlighted={item === highlighted ? '' : undefined}
              style={{ left: `${50 + 34 * Math.sin(angle)}%`, top: `${50 - 34 * Math.cos(angle)}%` }}
              onClick={({ detail }) => detail === 0 && menu.aim(at)}
            >
              {item.icon ?? item.label}
            </div>
          );
        })}
        <div data-hud-radial-hub="" aria-hidden>
          {highlighted?.icon !== undefined && highlighted.label}
        </div>
      </div>
    </div>
  );
}
