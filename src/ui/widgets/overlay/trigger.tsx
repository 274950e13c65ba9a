import {
  cloneElement,
  Fragment,
  isValidElement,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  version,
  type HTMLAttributes,
  type ReactElement,
  type ReactNode,
  type Ref,
  type RefAttributes,
} from 'react';
import { focusCandidates } from '../../../shared/focus.ts';
import { HudError, quote } from '../../../shared/hud-error.ts';
import { wrapperKindOf } from '../../../shared/react/wrappers.ts';

export type TriggerProps = HTMLAttributes<HTMLElement> & RefAttributes<HTMLElement>;
export type Trigger = ReactElement<TriggerProps>;

const CONTROL_TAG = /^(button|input|select|textarea|summary)$/;

/** A DOM element that takes no focus by itself, such as a `<span>` or an `<img>`. */
export function isPlainElement({ type, props }: Trigger): boolean {
  return typeof type === 'string' && !CONTROL_TAG.test(type) && !(type === 'a' && 'href' in props);
}

export function hasContent(content: unknown): boolean {
  return Boolean(content) || content === 0;
}

/**
 * Renders the one child of a tooltip or a popover with more props, and makes it focusable.
 * @param propsFor With none, it adds nothing, but keeps the tree's shape so that the child does not remount.
 */
export function renderTrigger(
  user: 'Tooltip' | 'Popover',
  child: ReactNode,
  propsFor: ((trigger: Trigger) => TriggerProps) | undefined,
  finish = (trigger: Trigger) => makeFocusable(trigger, propsFor !== undefined),
): ReactElement {
  const isElement = isValidElement<TriggerProps>(child);
  if (isElement && child.type === Fragment)
    return renderTrigger(user, child.props.children, propsFor, finish);
  // React's own wrappers, such as <Suspense>, pass no handlers on.
  if (!isElement || typeof child.type === 'symbol') {
    const given = isElement ? "a wrapper of React's" : Array.isArray(child) ? 'several' : quote(child);
    throw new HudError(
      user === 'Tooltip' ? 'invalid-tooltip-child' : 'invalid-popover-child',
      `<${user}> needs one element as its child, not ${given}. Wrap it in a <button> or a <span>.`,
    );
  }
  const kind = wrapperKindOf(child.type);
  if (kind) {
    // An inner trigger makes the element focusable itself, unless it is an empty popover.
    // A plain wrapper must be given the element as it is.
    const isInnerActive = kind === 'trigger' && (user === 'Popover' || hasContent(child.props.content));
    const finishInner = isInnerActive || !propsFor ? (trigger: Trigger) => trigger : withTabIndex;
    return cloneElement(child, undefined, renderTrigger(user, child.props.children, propsFor, finishInner));
  }

  return finish(cloneElement(child, propsFor?.(child)));
}

function makeFocusable(trigger: Trigger, isEnabled: boolean): ReactElement {
  if (isPlainElement(trigger))
    return (
      <Focusable key={`${trigger.type as string} ${trigger.key}`} isEnabled={isEnabled}>
        {trigger}
      </Focusable>
    );
  return isEnabled ? withTabIndex(trigger) : trigger;
}

function withTabIndex(trigger: Trigger): ReactElement {
  return cloneElement(trigger, { tabIndex: trigger.props.tabIndex ?? 0 });
}

/** React 18 keeps an element's ref beside its props, and React 19 warns if it is read there. */
function refOf(element: Trigger): Ref<HTMLElement> | undefined {
  return (version.startsWith('18.') ? (element as RefAttributes<HTMLElement>) : element.props).ref;
}

/** Makes a plain element a Tab stop, unless it holds a control or is part of one. Only the DOM can tell that. */
function Focusable({ children, isEnabled }: { children: Trigger; isEnabled: boolean }): ReactElement {
  const ref = useRef<HTMLElement>(null);
  useImperativeHandle(refOf(children), () => ref.current!, []);
  useLayoutEffect(() => {
    if (children.props.tabIndex !== undefined) return;
    const element = ref.current!;
    const hasControl = focusCandidates(element).some((control) => !control.matches(':disabled'));
    if (!isEnabled || hasControl || element.closest('button,a[href]')) element.removeAttribute('tabindex');
    else if (!element.hasAttribute('tabindex')) element.setAttribute('tabindex', '0');
  });
  // oxlint-disable-next-line react/refs
  return cloneElement(children, { ref });
}
