import {
  forwardRef,
  Suspense,
  useEffect,
  useId,
  useState,
  type HTMLAttributes,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { PartBoundary } from '../../../shared/react/part-boundary.tsx';
import { useIsShown } from '../../../shared/react/shown-context.ts';
import { useLatest } from '../../../shared/react/use-latest.ts';
import { useRequiredContext } from '../../../shared/react/use-required-context.ts';
import { InputContext } from '../../../features/input/react/input-context.ts';
import { useValue } from '../controls/use-value.ts';
import type { Side } from '../overlay/place-beside.ts';
import { Popup } from '../overlay/popup.tsx';
import {
  hasContent,
  isPlainElement,
  renderTrigger,
  type Trigger,
  type TriggerProps,
} from '../overlay/trigger.tsx';
import { markWrapper } from '../../../shared/react/wrappers.ts';

export interface PopoverProps extends Omit<HTMLAttributes<HTMLDivElement>, 'content'> {
  /** Rendered only while it is open. A function gets the function that closes it. With none, there is no popover. */
  content?: ReactNode | ((close: () => void) => ReactNode);
  /** Where it goes if there is room. @default 'bottom' */
  side?: Side;
  /** Makes it controlled. */
  open?: boolean;
  /** Whether an uncontrolled popover starts open. @default false */
  defaultOpen?: boolean;
  /** Called when it should open or close. */
  onOpenChange?: (open: boolean) => void;
  /** One element, which must pass `onClick`, `id` and `aria-*` props on to the DOM. */
  children: ReactElement;
}

const GAP = 8;

function clickOnEnterOrSpace(event: KeyboardEvent<HTMLElement>): void {
  if ((event.key !== 'Enter' && event.key !== ' ') || event.defaultPrevented) return;
  event.preventDefault();
  if (!event.repeat) event.currentTarget.click();
}

/** A card that a press on its child opens beside it. Unlike a tooltip it takes focus, so it may hold controls. */
export const Popover = /* @__PURE__ */ markWrapper(
  'trigger',
  /* @__PURE__ */ forwardRef<HTMLDivElement, PopoverProps>(function Popover(
    { children, content, side = 'bottom', open, defaultOpen, onOpenChange, ...element },
    ref,
  ) {
    const input = useRequiredContext(InputContext, '<Popover>');
    const ownId = useId();
    const { id = ownId } = element;
    const [isWanted = false, setOpen] = useValue({
      value: open,
      defaultValue: defaultOpen,
      onValueChange: onOpenChange,
    });
    const isEmpty = !hasContent(content);
    const isOpen = useIsShown() && isWanted && !isEmpty;
    const [anchor, setAnchor] = useState<HTMLElement | null>(null);
    const close = (): void => setOpen(false);

    // It closes when its content goes, so that it does not reappear with the next content.
    const latestClose = useLatest(close);
    const hasLostContent = isWanted && isEmpty && anchor !== null;
    useEffect(() => {
      if (hasLostContent) latestClose.current();
    }, [hasLostContent, latestClose]);

    // One that code opened has had no press to tell its anchor. Not a layout effect: the root is bound after those.
    useEffect(() => {
      if (!isOpen || anchor?.isConnected) return;
      const triggers = Array.from(input.routing.root?.querySelectorAll<HTMLElement>('[aria-controls]') ?? []);
      // oxlint-disable-next-line react/set-state-in-effect
      setAnchor(triggers.find((trigger) => trigger.getAttribute('aria-controls') === id) ?? null);
    }, [isOpen, anchor, input, id]);

    const propsFor = (child: Trigger): TriggerProps => ({
      ...(isPlainElement(child) && {
        role: child.props.role ?? 'button',
        onKeyDown(event) {
          child.props.onKeyDown?.(event);
          clickOnEnterOrSpace(event);
        },
      }),
      id: child.props.id ?? `${ownId}trigger`,
      'aria-haspopup': 'dialog',
      'aria-expanded': isOpen,
      'aria-controls': isOpen ? id : undefined,
      onClick(event) {
        // A <Button> is busy for as long as the promise that its handler returns.
        const work = child.props.onClick?.(event);
        if (event.defaultPrevented) return work;
        setAnchor(event.currentTarget);
        setOpen(!isOpen);
        return work;
      },
    });
    const trigger = renderTrigger('Popover', children, isEmpty ? undefined : propsFor);

    return (
      <>
        {trigger}
        {isOpen && anchor?.parentElement && (
          <PartBoundary onFail={close}>
            <Popup
              role="dialog"
              aria-labelledby={element['aria-label'] ? undefined : anchor.id || undefined}
              {...element}
              {...{ ref, id, input, anchor, side }}
              themeSource={anchor.parentElement}
              gap={GAP}
              onClose={close}
              data-hud-popover=""
            >
              <Suspense>
                <Content content={content} close={close} />
              </Suspense>
            </Popup>
          </PartBoundary>
        )}
      </>
    );
  }),
);

/** A component, so that what a function throws reaches the popover's own error boundary. */
function Content({ content, close }: Pick<PopoverProps, 'content'> & { close: () => void }): ReactNode {
  return typeof content === 'function' ? content(close) : content;
}
