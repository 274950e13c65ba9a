/** Frames between two counts of the page's fonts. */
const COUNT_INTERVAL = 20;

export interface FontWatch {
  /** Whether a web font has arrived since the last call. Call it once a frame. */
  haveChanged(): boolean;
  dispose(): void;
}

export function watchFonts(): FontWatch {
  const { fonts } = document;
  let count = fonts.size;
  let calls = 0;
  let hasLoaded = false;
  const onLoad = (): void => void (hasLoaded = true);
  fonts.addEventListener('loadingdone', onLoad);

  return {
    haveChanged() {
      // No event tells of a font that is loaded first and then added, as the asset loader does.
      const latest = calls++ % COUNT_INTERVAL === 0 ? fonts.size : count;
      const haveChanged = hasLoaded || latest !== count;
      count = latest;
      hasLoaded = false;
      return haveChanged;
    },
    dispose: () => fonts.removeEventListener('loadingdone', onLoad),
  };
}
