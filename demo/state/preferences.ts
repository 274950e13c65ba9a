import { useStore } from 'zustand';
import { persist } from 'zustand/middleware';
import { createStore } from 'zustand/vanilla';

const DEFAULTS = { uiScale: 1, cameraZoom: 1, showsNames: true };

/** Kept apart from the saved game, so that a new game leaves them alone. */
export const preferences = createStore(persist(() => DEFAULTS, { name: 'emberglade:preferences' }));

export const usePreferences = <Slice>(select: (state: typeof DEFAULTS) => Slice): Slice =>
  useStore(preferences, select);
