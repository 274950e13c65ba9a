import type { ReactElement } from 'react';
import { AssetsProvider, UIStack } from 'visor-hud';
import { CombatTextLayer } from 'visor-hud/world';
import { combatText, hud } from '../session.ts';
import { assets } from './assets.tsx';
import { Controls } from './controls.tsx';
import { Nameplates, Radar } from './markers.tsx';
import { useSettings } from './settings.tsx';
import { Status } from './status.tsx';

const DESIGN = { width: 1280, height: 720 };

export function GameHud(): ReactElement {
  const uiScale = useSettings((settings) => settings.uiScale);
  return (
    <AssetsProvider assets={assets}>
      <UIStack hud={hud} design={DESIGN} minScale={0.75} uiScale={uiScale}>
        <Nameplates />
        <CombatTextLayer combatText={combatText} />
        <Controls />
        <Status />
        <Radar />
      </UIStack>
    </AssetsProvider>
  );
}
