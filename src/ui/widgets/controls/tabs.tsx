import {
  forwardRef,
  useId,
  type HTMLAttributes,
  type ReactElement,
  type ReactNode,
  type RefAttributes,
} from 'react';
import { useRequiredContext } from '../../../shared/react/use-required-context.ts';
import { InputContext } from '../../../features/input/react/input-context.ts';
import { chooseByKey, type Orientation } from './roving-focus.ts';
import { emitSound, type SoundProps } from './sounds.ts';
import { useValue, type ValueProps } from './use-value.ts';

export interface Tab<Value extends string = string> {
  value: Value;
  label: ReactNode;
  /** Mounted only while this tab is chosen. */
  content?: ReactNode;
  disabled?: boolean;
}

export interface TabsProps<Value extends string = string>
  extends Omit<HTMLAttributes<HTMLDivElement>, 'defaultValue'>, ValueProps<Value>, SoundProps {
  /** While the value is none of these, the first that is enabled shows. */
  tabs: readonly Tab<Value>[];
  /** Whether the tabs are in a row or a column. @default 'horizontal' */
  orientation?: Orientation;
}

/** A row of tabs over the chosen one's content. Children follow that content, whichever tab is chosen. */
export const Tabs = /* @__PURE__ */ forwardRef<HTMLDivElement, TabsProps>(function Tabs(
  {
    tabs,
    orientation = 'horizontal',
    value,
    defaultValue,
    onValueChange,
    sound = 'tab',
    'aria-label': label,
    'aria-labelledby': labelledBy,
    children,
    ...attributes
  },
  ref,
) {
  const { focus } = useRequiredContext(InputContext, '<Tabs>');
  const id = useId();
  const [given, change] = useValue({ value, defaultValue, onValueChange });
  const firstEnabled = tabs.find((tab) => !tab.disabled);
  const chosen = tabs.find((tab) => tab.value === given) ?? firstEnabled;
  const tabStop = chosen?.disabled ? firstEnabled : chosen;

  return (
    <div {...attributes} ref={ref} data-hud-tabs={orientation}>
      <div
        role="tablist"
        aria-label={label}
        aria-labelledby={labelledBy}
        aria-orientation={orientation}
        onKeyDown={(event) => chooseByKey(event, orientation, focus)}
      >
        {tabs.map((tab, index) => (
          <button
            key={tab.value}
            id={`${id}${index}`}
            type="button"
            role="tab"
            aria-selected={tab === chosen}
            aria-controls={tab === chosen ? id : undefined}
            tabIndex={tab === tabStop ? 0 : -1}
            disabled={tab.disabled}
            data-hud-tab=""
            onClick={({ currentTarget }) => {
              if (tab === chosen) return;
              emitSound(currentTarget, sound);
              change(tab.value);
            }}
          >
            {tab.label}
          </button>
        ))}
      </div>
      {chosen && (
        <div key={chosen.value} id={id} role="tabpanel" aria-labelledby={`${id}${tabs.indexOf(chosen)}`}>
          {chosen.content}
          {children}
        </div>
      )}
    </div>
  );
}) as <Value extends string>(props: TabsProps<Value> & RefAttributes<HTMLDivElement>) => ReactElement;
