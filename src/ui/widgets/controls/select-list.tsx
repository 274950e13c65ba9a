import { useId, useLayoutEffect, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import type { InputManager } from '../../../features/input/create-input.ts';
import { reveal } from '../../../features/input/spatial-focus.ts';
import { Popup } from '../overlay/popup.tsx';
import { createTypedText } from './typed-text.ts';

interface ListedOption {
  value: string | number;
  label: string;
  disabled?: boolean;
}

interface SelectListProps {
  id: string;
  input: InputManager;
  select: HTMLSelectElement;
  options: readonly ListedOption[];
  chosen: ListedOption | undefined;
  onChoose: (option: ListedOption) => void;
  onClose: () => void;
}

const GAP = 4;
/** The options that Page Up and Page Down move by. */
const PAGE = 8;

/** The next option that starts with the typed text. The same letter again and again goes through all that start with it. */
function findTyped(options: readonly ListedOption[], from: number, typed: string): ListedOption | undefined {
  const isOneLetter = new Set(typed).size === 1;
  const prefix = (isOneLetter ? typed[0]! : typed).toLowerCase();
  const rest = options.slice(isOneLetter ? from + 1 : from);
  return [...rest, ...options].find(({ label }) => label.toLowerCase().startsWith(prefix));
}

/** The open list of a `<Select>`. */
export function SelectList(props: SelectListProps): ReactElement {
  const { id, input, select, options, chosen, onChoose, onClose } = props;
  const activeId = useId();
  const ref = useRef<HTMLDivElement>(null);
  const [type] = useState(createTypedText);
  const [cursor, setCursor] = useState({ value: chosen?.value, isPointed: false });
  const enabled = options.filter((option) => !option.disabled);
  const index = Math.max(
    0,
    enabled.findIndex((option) => option.value === cursor.value),
  );
  const active = enabled[index];

  useLayoutEffect(() => {
    const row = ref.current!.querySelector<HTMLElement>('[data-active]');
    // Scrolling under the mouse would bring the next row under it.
    if (row && !cursor.isPointed) reveal(row);
  }, [cursor]);

  function optionFor(key: string): ListedOption | undefined {
    const steps: Record<string, number> = {
      ArrowUp: -1,
      ArrowDown: 1,
      ArrowLeft: 0,
      ArrowRight: 0,
      PageUp: -PAGE,
      PageDown: PAGE,
      Home: -Infinity,
      End: Infinity,
    };
    return enabled[Math.max(0, Math.min(index + steps[key]!, enabled.length - 1))];
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, repeat } = event;
    const typed = type(event);
    const next = typed ? (findTyped(enabled, index, typed) ?? active) : optionFor(key);
    if (next) setCursor({ value: next.value, isPointed: false });
    else if (key === 'Tab') onClose();
    else if (key !== 'Enter' && key !== ' ') return;
    else if (active && !repeat) onChoose(active);
    event.preventDefault();
  }

  return (
    <Popup
      {...{ ref, id, input, onClose, onKeyDown }}
      anchor={select}
      isPartOfAnchor
      themeSource={select}
      side="bottom"
      gap={GAP}
      role="listbox"
      tabIndex={0}
      aria-label={select.getAttribute('aria-label') ?? select.labels[0]?.textContent}
      aria-labelledby={select.getAttribute('aria-labelledby') ?? undefined}
      aria-activedescendant={active && activeId}
      style={{ minWidth: select.offsetWidth }}
      data-hud-select-list=""
    >
      {options.map((option) => (
        <div
          key={option.value}
          id={option === active ? activeId : undefined}
          role="option"
          aria-selected={option === chosen}
          aria-disabled={option.disabled}
          data-hud-option=""
          data-active={option === active ? '' : undefined}
          onMouseMove={() => {
            if (!option.disabled && option !== active) setCursor({ value: option.value, isPointed: true });
          }}
          onClick={() => option.disabled || onChoose(option)}
        >
          {option.label}
        </div>
      ))}
    </Popup>
  );
}
