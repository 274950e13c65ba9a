import { Scene } from 'three';
import { CSS2DObject, CSS2DRenderer } from 'three/addons/renderers/CSS2DRenderer.js';
import type { DrawingScene, DrawingWork } from '../../../harness/row.ts';
import { HEIGHT, WIDTH } from '../stage.ts';
import { createCamera } from './camera.ts';
import { createDomPlates } from './dom-plates.ts';
import { createHorde } from './scene.ts';

export default function mount(container: HTMLElement, scene: DrawingScene): DrawingWork {
  const { units, update } = createHorde(scene);
  const plates = createDomPlates(units);
  const objects = plates.elements.map((element) => new CSS2DObject(element));
  const world = new Scene();
  for (const object of objects) world.add(object);
  const camera = createCamera();
  const renderer = new CSS2DRenderer();
  renderer.setSize(WIDTH, HEIGHT);
  container.append(renderer.domElement);

  return {
    step(frame) {
      update(frame, plates);
      objects.forEach((object, index) => object.position.copy(units[index]!.position));
      renderer.render(world, camera);
    },
  };
}
