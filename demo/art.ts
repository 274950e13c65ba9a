/** Set by the build for `file://`; see vite.file.config.ts. */
const INLINED: Record<string, string> = import.meta.env.INLINED_ART ?? {};

/** The address of a picture in public/art, such as `icons/coin`. The canvas and the HUD share them. */
export const artUrl = (key: string): string => INLINED[key] ?? `art/${key}.svg`;
