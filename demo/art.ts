/** The address of a picture in public/art, such as `icons/coin`. The canvas and the HUD share them. */
export const artUrl = (key: string): string => `art/${key}.svg`;
