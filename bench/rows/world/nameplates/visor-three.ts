import { Scene, WebGLRenderer } from 'three';
import { connectThree } from 'visor-hud/engines';
import type { DrawingScene, DrawingWork } from '../../../harness/row.ts';
import { HEIGHT, WIDTH } from '../stage.ts';
import { createCamera } from './camera.ts';
import { showMarkers } from './markers.tsx';
import { createHorde } from './scene.ts';

export default function mount(container: HTMLElement, scene: DrawingScene): DrawingWork {
  const { units, update } = createHorde(scene);
  const [world, camera, renderer] = [new Scene(), createCamera(), new WebGLRenderer()];
  renderer.setSize(WIDTH, HEIGHT);
  container.before(renderer.domElement);
  connectThree(showMarkers(container, units), { renderer, camera });
  return {
    step(frame) {
      update(frame);
      renderer.render(world, camera);
    },
  };
}
