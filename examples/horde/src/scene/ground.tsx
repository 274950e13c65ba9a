import type { ReactElement } from 'react';
import { CircleGeometry, type Object3D } from 'three';
import { noiseAt, TILE_RADIUS, TILES, type Tile } from '../game/arena.ts';
import { Instances } from './instances.tsx';
import { MODELS } from './models.ts';

const HEXAGON = new CircleGeometry(TILE_RADIUS * 0.98, 6).rotateX(-Math.PI / 2);
const TREES = TILES.filter(({ isForest }) => isForest);
const CRYSTALS = TILES.filter(({ hasCrystal }) => hasCrystal);

function scatter({ x, z }: Tile, pose: Object3D): void {
  const noise = noiseAt(z, x);
  pose.position.set(x + noise - 0.5, 0, z);
  pose.rotation.y = noise * 20;
  pose.scale.setScalar(0.7 + noise * 0.6);
}

export const Ground = (): ReactElement => (
  <>
    <Instances
      isStatic
      items={TILES}
      max={TILES.length}
      geometry={HEXAGON}
      place={({ x, z, color }, pose, tint) => {
        pose.position.set(x, 0, z);
        tint.set(color);
      }}
    >
      <meshLambertMaterial />
    </Instances>
    <Instances isStatic items={TREES} max={TREES.length} geometry={MODELS.tree} place={scatter}>
      <meshLambertMaterial vertexColors flatShading />
    </Instances>
    <Instances isStatic items={CRYSTALS} max={CRYSTALS.length} geometry={MODELS.crystal} place={scatter}>
      <meshLambertMaterial vertexColors flatShading emissive="#245a9a" />
    </Instances>
  </>
);
