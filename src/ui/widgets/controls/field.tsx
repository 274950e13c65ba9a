import {
  useId,
  useImperativeHandle,
  type ReactElement,
  type ReactNode,
  type Ref,
  type RefObject,
} from 'react';

export interface LabelProps {
  /** Puts the control in a row with this label. Without it, give the control an `aria-label`. */
  label?: ReactNode;
}

interface FieldProps extends LabelProps {
  id: string | undefined;
  /** Draws the control, with the id that the label points to. One that no `<label>` can name uses `labelId`. */
  children: (id: string | undefined, labelId?: string) => ReactElement;
}

/** Forwards the ref of a field's control, which is a new element whenever the field gains or loses its label. */
export function useControlHandle<Control>(
  forwardedRef: Ref<Control>,
  ref: RefObject<Control | null>,
  hasLabel: boolean,
): void {
  // oxlint-disable-next-line react-hooks/exhaustive-deps
  useImperativeHandle(forwardedRef, () => ref.current!, [hasLabel]);
}

export function Field({ id, label, children }: FieldProps): ReactElement {
  const ownId = useId();
  if (label === undefined) return children(id);
  const labelId = `${ownId}label`;
  return (
    <span data-hud-field="">
      <label id={labelId} htmlFor={id ?? ownId}>
        {label}
      </label>
      {children(id ?? ownId, labelId)}
    </span>
  );
}
