import { forwardRef, type CSSProperties, type HTMLAttributes } from 'react';
import { nineSliceCss, type NineSlice } from '../controls/nine-slice.ts';

export interface PanelProps extends HTMLAttributes<HTMLDivElement> {
  /** Takes the place of the theme's background and border. */
  skin?: NineSlice;
}

/** A background for a part of the HUD. Pointer input on it does not reach the game. */
export const Panel = /* @__PURE__ */ forwardRef<HTMLDivElement, PanelProps>(function Panel(
  { skin, style, ...attributes },
  ref,
) {
  return (
    <div
      {...attributes}
      ref={ref}
      data-hud-panel={skin ? 'skinned' : ''}
      data-hud-solid=""
      style={skin ? { ...styleOf(skin), ...style } : style}
    />
  );
});

function styleOf(skin: NineSlice): CSSProperties {
  const { borderImage, borderWidth } = nineSliceCss(skin);
  return { borderImage, borderWidth };
}
