import { Scene, WebGLRenderer } from 'three';
import { connectThree } from 'visor-hud/engines';
import type { Host } from '../hosts.ts';
import { HEIGHT, WIDTH } from '../stage.ts';
import { createCamera } from './camera.ts';

export const overThree: Host = (container, hud) => {
  const [world, camera, renderer] = [new Scene(), createCamera(), new WebGLRenderer()];
  renderer.setSize(WIDTH, HEIGHT);
  container.before(renderer.domElement);
  connectThree(hud, { renderer, camera });
  return () => renderer.render(world, camera);
};
