import { PerspectiveCamera } from 'three';
import { HEIGHT, WIDTH } from '../stage.ts';

const DISTANCE = 1000;

/** A perspective camera to which one unit of the plane z = 0 is one pixel of the page. */
export function createCamera(): PerspectiveCamera {
  const fieldOfView = (Math.atan(HEIGHT / 2 / DISTANCE) * 360) / Math.PI;
  const camera = new PerspectiveCamera(fieldOfView, WIDTH / HEIGHT, 1, DISTANCE * 2);
  camera.position.set(WIDTH / 2, HEIGHT / 2, -DISTANCE);
  camera.up.set(0, -1, 0);
  camera.lookAt(WIDTH / 2, HEIGHT / 2, 0);
  camera.updateMatrixWorld();
  return camera;
}
