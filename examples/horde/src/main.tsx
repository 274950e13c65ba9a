import { Canvas } from '@react-three/fiber';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { ConnectHud } from 'visor-hud/r3f';
import '@fontsource-variable/fredoka';
import 'visor-hud/styles.css';
import { GameHud } from './hud/game-hud.tsx';
import { Scene } from './scene/scene.tsx';
import { hud } from './session.ts';
import './theme.css';

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <Canvas flat camera={{ fov: 40, far: 200 }} style={{ position: 'fixed', inset: 0 }}>
      <ConnectHud hud={hud} />
      <Scene />
    </Canvas>
    <GameHud />
  </StrictMode>,
);
