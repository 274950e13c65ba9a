import { useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { attempt } from '../../../shared/attempt.ts';
import { SurfaceContext } from '../../../shared/react/surface-context.ts';
import { useLatest } from '../../../shared/react/use-latest.ts';
import { useRequiredContext } from '../../../shared/react/use-required-context.ts';
import { InputContext } from '../../../features/input/react/input-context.ts';
import { mayBeHeld } from '../../../features/input/scopes.ts';
import { emitSound } from '../controls/sounds.ts';
import { ActionButton, type ActionButtonProps } from './action-button.tsx';
import type { ActionPress } from './action-press.ts';
import { Hotkey } from './hotkey.tsx';
import { createRadialState, type RadialSettings } from './radial-state.ts';
import { RadialWheel, type RadialItem } from './radial-wheel.tsx';
import { useInterruption } from './use-interruption.ts';

export interface RadialMenuProps<Value extends string = string> extends Omit<
  ActionButtonProps,
  'onPress' | 'onRelease' | 'onSelect'
> {
  /** Clockwise from the top. With none, the menu does not open. */
  items: readonly RadialItem<Value>[];
  /** Called after the menu has closed on an item. */
  onSelect: (value: Value) => void;
  /** Called as it opens and closes, as for slowing the game meanwhile. */
  onOpenChange?: (isOpen: boolean) => void;
}

/** A wheel that is open while its action or its button is held. `children` go on the button; without them it has none. */
export function RadialMenu<Value extends string>({
  items,
  onSelect,
  onOpenChange,
  ...button
}: RadialMenuProps<Value>): ReactElement {
  const input = useRequiredContext(InputContext, '<RadialMenu>');
  const { report } = input.routing.runtime;
  const surface = useRequiredContext(SurfaceContext, '<RadialMenu>');
  const [opening, setOpening] = useState<{ press: ActionPress; surface: HTMLElement }>();
  const settings = useLatest<RadialSettings>({
    count: items.length,
    onToggle(press) {
      setOpening(press && { press, surface: surface.current! });
      attempt(report, () => onOpenChange?.(press !== undefined));
    },
    onChoose(index) {
      const item = items[index];
      if (!item || item.disabled) return;
      emitSound(surface.current!, button.sound !== false && 'select');
      attempt(report, () => onSelect(item.value));
    },
  });
  const [menu] = useState(() => createRadialState(settings));

  const disabled = button.disabled || items.length === 0;
  const hasButton = button.children !== undefined;
  // A button cancels its own press.
  useInterruption(
    input,
    surface,
    menu.close,
    disabled,
    () => hasButton || mayBeHeld(input.scopes, null, button.action),
  );

  return (
    <>
      {!hasButton ? (
        <Hotkey
          user="<RadialMenu>"
          hotkeys={button.hotkeys}
          action={button.action}
          disabled={disabled}
          onPress={() => menu.open({ source: 'hotkey' })}
          onRelease={menu.choose}
        />
      ) : (
        <ActionButton
          aria-haspopup="menu"
          {...button}
          disabled={disabled}
          data-open={opening && ''}
          onPress={menu.open}
          onRelease={menu.release}
        />
      )}
      {opening &&
        createPortal(
          <RadialWheel
            input={input}
            items={items}
            label={button['aria-label']}
            opening={opening.press}
            menu={menu}
          />,
          opening.surface,
        )}
    </>
  );
}
