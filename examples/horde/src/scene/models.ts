// Each model is a few coloured solids merged into one geometry. All face -z.
import {
  BoxGeometry,
  Color,
  ConeGeometry,
  CylinderGeometry,
  Float32BufferAttribute,
  IcosahedronGeometry,
  OctahedronGeometry,
  type BufferGeometry,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

function solid(shape: BufferGeometry, color: string, x: number, y: number, z: number): BufferGeometry {
  const geometry = (shape.index ? shape.toNonIndexed() : shape.clone()).translate(x, y, z);
  const rgb = new Color(color).toArray();
  const colors = Array.from({ length: geometry.getAttribute('position').count }, () => rgb).flat();
  return geometry.setAttribute('color', new Float32BufferAttribute(colors, 3));
}

/** A solid and its twin on the other side. */
function pair(shape: BufferGeometry, color: string, x: number, y: number, z: number): BufferGeometry[] {
  return [solid(shape, color, x, y, z), solid(shape, color, -x, y, z)];
}

const ball = (radius: number) => new IcosahedronGeometry(radius);
const gem = (radius: number) => new OctahedronGeometry(radius);
const cone = (radius: number, height: number, sides = 5) => new ConeGeometry(radius, height, sides, 1, true);

const brute = (skin: string, fists: string, eyes: string): BufferGeometry[] => [
  solid(ball(0.85), skin, 0, 1.15, 0),
  solid(new BoxGeometry(0.7, 0.55, 0.6), skin, 0, 2.05, -0.25),
  ...pair(ball(0.45), fists, 0.95, 0.65, -0.25),
  ...pair(gem(0.42), fists, 0.75, 1.75, 0),
  ...pair(gem(0.13), eyes, 0.18, 2.1, -0.55),
];

export const MODELS = {
  slime: mergeGeometries([
    solid(ball(0.58).scale(1, 0.8, 1), '#8ee05c', 0, 0.4, 0),
    ...pair(gem(0.11), '#10240f', 0.18, 0.58, -0.42),
  ]),
  imp: mergeGeometries([
    solid(cone(0.42, 0.95), '#c2356b', 0, 0.48, 0),
    solid(ball(0.34), '#ff6584', 0, 1, 0),
    ...pair(cone(0.1, 0.4, 3), '#fff0d6', 0.2, 1.38, 0),
    ...pair(gem(0.08), '#fff06a', 0.12, 1.05, -0.28),
  ]),
  golem: mergeGeometries(brute('#93a2cf', '#6572a3', '#7dfcff')),
  boss: mergeGeometries([
    ...brute('#7447d1', '#3e2482', '#ff5a5a'),
    solid(new CylinderGeometry(0.42, 0.34, 0.18, 6), '#ffc94d', 0, 2.4, -0.25),
    ...[-0.28, 0, 0.28].map((x) => solid(cone(0.11, 0.35, 4), '#ffc94d', x, 2.62, -0.4)),
  ]).scale(2.3, 2.3, 2.3),
  hero: mergeGeometries([
    solid(cone(0.62, 1.5, 7), '#f4f1ff', 0, 0.75, 0),
    solid(ball(0.32), '#ffd2a6', 0, 1.45, 0),
    solid(cone(0.62, 0.2, 8), '#3f7bff', 0, 1.72, 0),
    solid(cone(0.32, 0.8, 6), '#3f7bff', 0, 2.1, 0),
    solid(new CylinderGeometry(0.04, 0.04, 1.8, 4), '#8a5a36', 0.7, 0.9, -0.3),
    solid(gem(0.26), '#ffdf80', 0.7, 2, -0.3),
  ]),
  tree: mergeGeometries([
    solid(cone(1.7, 3, 6), '#1c5560', 0, 1.9, 0),
    solid(cone(1.2, 2.6, 6), '#277070', 0, 3.6, 0),
  ]),
  crystal: mergeGeometries([
    solid(gem(0.4).scale(1, 2.6, 1), '#7be8ff', 0, 0.7, 0),
    solid(gem(0.25).scale(1, 2.2, 1).rotateZ(-0.5), '#b79bff', 0.45, 0.35, 0.15),
  ]),
};
