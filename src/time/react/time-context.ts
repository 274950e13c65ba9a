import { createContext } from 'react';
import { useRequiredContext } from '../../core/react/use-required-context.ts';
import type { GameTime } from '../on-reset.ts';

export const TimeContext = createContext<GameTime | undefined>(undefined);

export function useGameTime(user: string): GameTime {
  return useRequiredContext(TimeContext, user);
}
