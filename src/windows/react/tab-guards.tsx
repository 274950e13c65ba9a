import type { ReactElement, ReactNode } from 'react';
import { useStore } from 'zustand';
import { useRequiredContext } from '../../core/react/use-required-context.ts';
import { StackContext } from './window-contexts.ts';

/** While a surface is above the barrier, a stop at each end lets the focus keeper turn Tab around. */
export function TabGuards({
  zIndex,
  children,
}: {
  zIndex: number | undefined;
  children: ReactNode;
}): ReactElement {
  const { store } = useRequiredContext(StackContext, '<UILayer>');
  const isGuarded = useStore(store, ({ barrier }) => barrier > 0 && (zIndex ?? 0) >= barrier);
  const tabIndex = isGuarded ? 0 : undefined;
  return (
    <>
      <span data-hud-guard="start" tabIndex={tabIndex} />
      {children}
      <span data-hud-guard="end" tabIndex={tabIndex} />
    </>
  );
}
