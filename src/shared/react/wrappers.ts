/** A `trigger` makes its child focusable, as a tooltip does. A `plain` wrapper only changes its child's props. */
type WrapperKind = 'trigger' | 'plain';

/** Marks a component that only adds to its one child, so that a tooltip or a popover around it reaches that child. */
export function markWrapper<Component extends object>(kind: WrapperKind, component: Component): Component {
  return Object.assign(component, { hudWrapper: kind });
}

export function wrapperKindOf(type: unknown): WrapperKind | undefined {
  return (type as { hudWrapper?: WrapperKind }).hudWrapper;
}
