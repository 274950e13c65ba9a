import { createAssets } from 'visor-hud';
import { mapPicture } from './game/map-picture.ts';

/** Set by the build for `file://`; see vite.file.config.ts. */
const INLINED: Record<string, string> = import.meta.env.INLINED_ART ?? {};

/** The address of a picture in public/art, such as `icons/coin`. The canvas and the HUD share them. */
export const artUrl = (key: string): string => INLINED[key] ?? `art/${key}.svg`;

/** Pictures for `<Image>`, for the minimap and for `[icon=…]` in a text. Only the sign of the player's language is fetched. */
export const assets = createAssets({
  catalog: {
    coin: artUrl('icons/coin'),
    shop: artUrl('icons/shop'),
    map: mapPicture(),
    sign: {
      src: artUrl('sign/en'),
      languages: {
        'zh-Hans': artUrl('sign/zh-Hans'),
        'zh-Hant': artUrl('sign/zh-Hant'),
        ar: artUrl('sign/ar'),
      },
    },
  },
});
