import { HudError, quote } from '../../../shared/hud-error.ts';
import type { Assets } from '../../../features/assets/types.ts';
import { createIcon, type Icon } from './icon.ts';
import type { IconPart } from './options.ts';
import { PartState, toDevice, type PartPainter } from './part.ts';

/** Past this many, a part releases the icons that are not on screen. */
const KEPT_ICONS = 64;

class IconState extends PartState {
  icon: Icon | undefined = undefined;
}

export function createIconPainter<Item>(
  part: IconPart<Item>,
  assets: Assets | undefined,
  user = '<WorldMarkers>',
): PartPainter<Item, IconPart<Item>, IconState> {
  const icons = new Map<string, Icon>();
  let hasGrown = false;
  let x = 0;
  let y = 0;
  let size = 0;

  function acquire(key: string): Icon {
    if (!assets) {
      const problem = `${user} needs an <AssetsProvider> for the icon ${quote(key)}.`;
      throw new HudError('outside-assets', `${problem} Put one around <UIStack>.`);
    }
    const icon = createIcon(key, assets.acquire(key, { user }));
    icons.set(key, icon);
    hasGrown = true;
    return icon;
  }

  function releaseUnusedSince(frameNumber: number): void {
    for (const icon of icons.values()) {
      if (icon.usedAt >= frameNumber) continue;
      icon.release();
      icons.delete(icon.key);
    }
  }

  return {
    createState: () => new IconState(),
    startFrame(frame, latest) {
      part = latest;
      x = toDevice(part.x ?? 0, frame);
      y = toDevice(part.y ?? 0, frame);
      size = Math.max(1, toDevice(part.size ?? 20, frame));
      if (hasGrown && icons.size > KEPT_ICONS) releaseUnusedSince(frame.atlas.frame - 1);
      hasGrown = false;
    },
    draw(frame, { item }, state) {
      const key = part.icon(item);
      if (!key) return false;
      if (state.icon?.key !== key || state.icon.isReleased) state.icon = icons.get(key) ?? acquire(key);
      const cell = state.icon.cell(frame, size);
      if (cell) frame.quads.add(cell, x + cell.left, y + cell.top);
      state.left = x - (size >> 1);
      state.top = y - (size >> 1);
      state.width = state.height = size;
      // jsdom loads no pictures, and a test there still wants to know which icon an item has.
      return cell !== undefined || !frame.canPaint;
    },
    describe: (_, { icon }) => ({ type: 'icon', icon: icon!.key }),
    dispose: () => releaseUnusedSince(Infinity),
  };
}
