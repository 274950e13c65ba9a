import { useEffect } from 'react';
import { undoAll } from '../../shared/listen.ts';
import type { Hud } from '../../hud/create-hud.ts';
import { connectThree } from './connect-three.ts';
import { ignoreHudEvents, wrapListeners } from './hooks.ts';
import { useThree, type RootState } from './use-three.js';

export interface ConnectHudProps {
  /** The HUD that the `<UIStack>` over the canvas shows. */
  hud: Hud;
}

const HANDLERS = [
  'onPointerMove',
  'onPointerDown',
  'onPointerUp',
  'onPointerCancel',
  'onClick',
  'onDoubleClick',
  'onContextMenu',
  'onWheel',
] as const;

/** Connects the react-three-fiber `<Canvas>` that it is in, with its default camera, for as long as it is mounted. */
export function ConnectHud({ hud }: ConnectHudProps): null {
  const get = useThree((state) => state.get);
  const renderer = useThree((state) => state.gl);
  useEffect(
    () => undoAll(connectThree(hud, { renderer, camera: () => get().camera }), shieldMeshes(hud, get)),
    [hud, get, renderer],
  );
  return null;
}

/** An `eventSource` that contains the HUD hears the HUD's events before they can be stopped. */
function shieldMeshes(hud: Hud, get: () => RootState): (() => void) | undefined {
  const { handlers } = get().events;
  if (!handlers) return undefined;

  function unlisten(): () => void {
    const { connected, connect, disconnect } = get().events;
    disconnect?.();
    return () => connected && connect?.(connected);
  }

  return undoAll(
    wrapListeners(unlisten, () => ignoreHudEvents(hud, handlers, HANDLERS)),
    // The pointer does not leave such a source when it goes onto the HUD, so a mesh would stay hovered.
    hud.input.subscribe(({ pointer }) => pointer || handlers.onPointerLeave(new Event('pointerleave'))),
  );
}
