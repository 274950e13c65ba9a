import type { CSSProperties } from 'react';
import { HudError } from '../../../shared/hud-error.ts';
import { nineSliceCss, type NineSlice } from './nine-slice.ts';

const STATES = ['default', 'hover', 'focus', 'pressed', 'disabled'] as const;

/**
 * A picture for each state of a button. An address alone is cut as the default is. A state that has none shows the
 * default with the theme's effect for that state; `focus` falls back to `hover` first.
 */
export type ButtonSkin = { default: NineSlice } & {
  [State in Exclude<(typeof STATES)[number], 'default'>]?: NineSlice | string;
};

/** The attributes through which the style sheet draws a skin. */
export function skinAttributes(
  skin: NineSlice | ButtonSkin,
  style: CSSProperties | undefined,
): { 'data-skin': string; style: CSSProperties } {
  const pictures: ButtonSkin = 'src' in skin ? { default: skin } : skin;
  if (!pictures.default?.src) {
    throw new HudError(
      'invalid-option',
      'The skin of a <Button> has no picture. Pass { src, slice }, or { default: { src, slice }, hover, … }.',
    );
  }
  const states = STATES.filter((state) => pictures[state]);
  const drawn = states.map((state) => {
    const picture = pictures[state]!;
    return nineSliceCss(typeof picture === 'string' ? { ...pictures.default, src: picture } : picture);
  });
  const variables = {
    ...Object.fromEntries(states.map((state, index) => [`--hud-skin-${state}`, drawn[index]!.borderImage])),
    '--hud-skin-pictures': drawn.map(({ url }) => url).join(),
  };
  return { 'data-skin': states.join(' '), style: { ...variables, ...style } as CSSProperties };
}
