import { Html } from '@react-three/drei';
import { Canvas, type RootState } from '@react-three/fiber';
import { createRoot } from 'react-dom/client';
import type { Group } from 'three';
import type { DrawingScene, DrawingWork } from '../../../harness/row.ts';
import { HEIGHT, WIDTH } from '../stage.ts';
import { createCamera } from './camera.ts';
import { createDomPlates } from './dom-plates.ts';
import { createHorde } from './scene.ts';

export default async function mount(container: HTMLElement, scene: DrawingScene): Promise<DrawingWork> {
  const { units, update } = createHorde(scene);
  const plates = createDomPlates(units);
  const groups: (Group | null)[] = [];
  const { advance } = await new Promise<RootState>((resolve) =>
    createRoot(container).render(
      <Canvas
        frameloop="never"
        camera={createCamera()}
        style={{ width: WIDTH, height: HEIGHT }}
        onCreated={resolve}
      >
        {units.map((_, index) => (
          <group key={index} ref={(group: Group | null) => void (groups[index] = group)}>
            <Html center>
              <div ref={plates.mount(index)} />
            </Html>
          </group>
        ))}
      </Canvas>,
    ),
  );

  return {
    step(frame) {
      update(frame, plates);
      groups.forEach((group, index) => group?.position.copy(units[index]!.position));
      advance(performance.now());
    },
  };
}
