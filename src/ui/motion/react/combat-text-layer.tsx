import { useCallback, type ReactElement } from 'react';
import { useLanguage } from '../../../shared/react/language-context.ts';
import { useRuntime } from '../../../shared/react/runtime-context.ts';
import { useRequiredContext } from '../../../shared/react/use-required-context.ts';
import type { HudCanvas } from '../../../features/canvas/hud-canvas.ts';
import {
  NO_ROOM,
  useHudCanvas,
  type CanvasLayerProps,
} from '../../../features/canvas/react/use-hud-canvas.ts';
import { StageContext } from '../../../features/layout/react/stage-context.ts';
import type { CombatText } from '../combat/combat-text.ts';

export interface CombatTextLayerProps extends CanvasLayerProps {
  /** What `createCombatText` returned. */
  combatText: CombatText;
}

/** Where a `CombatText` draws. In the main HUD, its texts are over the game and under all widgets and windows. */
export function CombatTextLayer({ combatText, style, ...props }: CombatTextLayerProps): ReactElement {
  const runtime = useRuntime('<CombatTextLayer>');
  const stage = useRequiredContext(StageContext, '<CombatTextLayer>');
  const language = useLanguage();
  const attach = useCallback(
    (canvas: HudCanvas, element: HTMLElement) =>
      combatText.attach({ canvas, element, timers: runtime.timers, language }),
    [combatText, runtime, language],
  );
  const ref = useHudCanvas(stage, runtime, attach);
  return <div {...props} ref={ref} style={{ ...style, ...NO_ROOM }} data-hud-combat-text-layer="" />;
}
