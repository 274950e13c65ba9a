import { createStore } from 'zustand/vanilla';

export const MAX_HEALTH = 100;

export const health = createStore(() => MAX_HEALTH);

export function changeHealth(amount: number): void {
  health.setState((now) => Math.max(0, Math.min(MAX_HEALTH, now + amount)));
}
