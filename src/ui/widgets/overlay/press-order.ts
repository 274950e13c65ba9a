/** For a press handler that gets only what hotkeys and navigation had no use for. */
export const AFTER_NAVIGATION = Number.MAX_SAFE_INTEGER;
