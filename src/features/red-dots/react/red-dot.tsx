import { forwardRef, useCallback, useImperativeHandle, useLayoutEffect, useRef } from 'react';
import type { HTMLAttributes, ReactNode } from 'react';
import { useIsShown } from '../../../shared/react/shown-context.ts';
import { useGuard } from '../../../shared/react/use-guard.ts';
import { selectPath, selectWith, type Selection } from '../selection.ts';
import type { RedDotPath, RedDotReader, RedDots, RedDotValue } from '../types.ts';
import { badgeCount, paintBadge } from './paint-badge.ts';
import { useSelection, useTree } from './use-red-dots.ts';

type Source<Path extends string> =
  | {
      /** The node whose count it shows, such as `menu/mail`. Give this or `select`. */
      path: Path;
      select?: undefined;
    }
  | {
      /** Runs again only when a count that it read changes. */
      select(tree: RedDotReader<Path>): RedDotValue;
      path?: undefined;
    };

interface Look extends Omit<HTMLAttributes<HTMLSpanElement>, 'hidden'> {
  /** A plain dot, the number, or a word. It changes nothing about what parents count. @default 'dot' */
  variant?: 'dot' | 'count' | 'new';
  /** A larger number shows as `99+`. @default 99 */
  max?: number;
  /** The word of the `new` variant, and what a screen reader says for a plain dot. @default 'New' */
  text?: string;
  /** What a screen reader says in place of the badge's own text. */
  label?: string | ((count: number) => string);
  /** Plays a short animation whenever the count rises. @default false */
  pop?: boolean;
  /** Your own look, in place of the red one. It renders with each change, and not at all at zero. */
  render?: (count: number) => ReactNode;
  /** The badge is pinned to a corner of this. */
  children?: ReactNode;
  /** The corner of `children` that the badge is pinned to. @default 'top-end' */
  corner?: 'top-end' | 'top-start' | 'bottom-end' | 'bottom-start';
}

/** Plain `string` would absorb the registered paths in the union, and a template literal could not be checked against them. */
type AnyPath = RedDotPath | (string & {});

export type RedDotProps = Look &
  (
    | ({ dots?: undefined } & Source<RedDotPath>)
    | ({
        /** A tree other than the HUD's. @default the HUD's tree */
        dots: RedDots<string>;
      } & Source<AnyPath>)
  );

/** A badge that shows while its count is above zero. A change of count causes no React render. */
export const RedDot = /* @__PURE__ */ forwardRef<HTMLSpanElement, RedDotProps>(function RedDot(props, ref) {
  const { dots, path, select, variant = 'dot', max = 99, text = 'New', label, pop, render, ...rest } = props;
  const { children, corner = 'top-end', className, ...attributes } = rest;
  const tree = useTree('<RedDot>', dots);
  const isShown = useIsShown();
  const element = useRef<HTMLSpanElement>(null);
  const look = render ? 'custom' : variant;
  const isPinned = children !== undefined;
  const name = label ?? (look === 'dot' ? text : undefined);
  const describe = typeof name === 'function' ? name : undefined;
  const guard = useGuard<RedDotValue>(tree.runtime.report, 0);
  const guardLabel = useGuard(tree.runtime.report, '');
  const createSelection = useCallback(
    (): Selection<RedDotValue> =>
      select ? selectWith(tree, (reader) => guard(() => select(reader))) : selectPath(tree, path),
    [tree, path, select, guard],
  );

  useImperativeHandle(ref, () => element.current!);
  useLayoutEffect(() => {
    if (!isShown) return;
    const shownMax = look === 'count' ? max : undefined;
    const labelOf = describe && ((count: number): string => guardLabel(() => describe(count), `${count}`));
    return paintBadge(element.current!, createSelection(), { max: shownMax, label: labelOf, pop });
    // Pinning or unpinning makes a new element.
  }, [createSelection, isShown, look, max, describe, guardLabel, pop, isPinned]);

  const badge = (
    <span
      // React and `paintBadge` must not write the same text or label, so the element is replaced when the writer changes.
      key={`${look} ${!describe}`}
      role={name ? 'img' : undefined}
      aria-label={typeof name === 'string' ? name : undefined}
      {...attributes}
      ref={element}
      className={className ? `hud-dot ${className}` : 'hud-dot'}
      data-hud-dot={path ?? ''}
      data-variant={look}
      hidden
    >
      {render ? <CustomLook selection={createSelection()} render={render} /> : look === 'new' ? text : null}
    </span>
  );
  if (!isPinned) return badge;
  return (
    <span className="hud-dot-anchor" data-corner={corner}>
      {children}
      {badge}
    </span>
  );
});

interface CustomLookProps {
  selection: Selection<RedDotValue>;
  render: (count: number) => ReactNode;
}

function CustomLook({ selection, render }: CustomLookProps): ReactNode {
  const count = badgeCount(useSelection(selection));
  return count > 0 && render(count);
}
