import { useFrame } from '@react-three/fiber';
import { useRef, type ReactElement } from 'react';
import { AdditiveBlending, CircleGeometry, OctahedronGeometry, RingGeometry, type Group } from 'three';
import { KINDS, type Kind } from '../game/enemies.ts';
import { MAX_ENEMIES, novaRadius } from '../game/game.ts';
import { WEAPONS } from '../game/progress.ts';
import { game } from '../session.ts';
import { Instances } from './instances.tsx';
import { MODELS } from './models.ts';

const SHADOW = new CircleGeometry(1.15, 8).rotateX(-Math.PI / 2);
const SHOT = new OctahedronGeometry(0.24).scale(1, 1, 4);
const SPARK = new OctahedronGeometry(0.26);
const RING = new RingGeometry(0.92, 1, 48).rotateX(-Math.PI / 2);
/** Seconds in which the nova's ring spreads. */
const NOVA_TIME = 0.45;

export const Horde = (): ReactElement => (
  <>
    {(Object.keys(KINDS) as Kind[]).map((kind) => (
      <Instances
        key={kind}
        items={game.enemies}
        max={MAX_ENEMIES}
        geometry={MODELS[kind]}
        place={(enemy, pose, tint) => {
          if (enemy.kind !== kind) return false;
          const { x, z } = enemy.top;
          // By place and not by time, so that it bounces only while it walks.
          const bounce = Math.sin((x + z * 0.7) * (3 / KINDS[kind].radius));
          pose.position.set(x, Math.max(0, bounce) * 0.12, z);
          pose.rotation.y = -enemy.heading;
          pose.scale.y = 1 + bounce * 0.07;
          if (enemy.flashLeft > 0) tint.setScalar(4);
          return true;
        }}
      >
        <meshLambertMaterial vertexColors flatShading />
      </Instances>
    ))}
    <Instances
      items={game.enemies}
      max={MAX_ENEMIES}
      geometry={SHADOW}
      place={({ top, kind }, pose) => {
        pose.position.set(top.x, 0.03, top.z);
        pose.scale.setScalar(KINDS[kind].radius);
      }}
    >
      <meshBasicMaterial color="black" transparent opacity={0.3} depthWrite={false} />
    </Instances>
  </>
);

export function Hero(): ReactElement {
  const ref = useRef<Group>(null);
  useFrame(() => {
    const { top, heading } = game.hero;
    ref.current!.position.set(top.x, 0, top.z);
    ref.current!.rotation.y = -heading;
  });

  return (
    <group ref={ref}>
      <mesh geometry={MODELS.hero}>
        <meshLambertMaterial vertexColors flatShading emissive="#1c1c30" />
      </mesh>
      <mesh geometry={RING} position-y={0.05}>
        <meshBasicMaterial color="#ffd98a" />
      </mesh>
      <pointLight color="#ffb45e" intensity={60} decay={1.4} distance={26} position-y={5} />
    </group>
  );
}

export const Spells = (): ReactElement => (
  <>
    <Instances
      items={game.shots}
      max={100}
      geometry={SHOT}
      place={({ x, z, heading, weapon }, pose, tint) => {
        pose.position.set(x, 1, z);
        pose.rotation.y = -heading;
        tint.set(WEAPONS[weapon].color);
      }}
    >
      <meshBasicMaterial />
    </Instances>
    <Instances
      items={game.sparks}
      max={1000}
      geometry={SPARK}
      place={({ x, z, life }, pose) => {
        pose.position.set(x, 0.4 + Math.sin(life * Math.PI), z);
        pose.scale.setScalar(life);
      }}
    >
      <meshBasicMaterial color="#ffe9a8" />
    </Instances>
    <Instances
      items={[1, 0.8, 0.55]}
      max={3}
      geometry={RING}
      place={(size, pose, tint) => {
        const { top, since } = game.hero;
        const left = Math.max(0, 1 - since.nova / NOVA_TIME);
        pose.position.set(top.x, 0.3, top.z);
        pose.scale.setScalar(novaRadius() * size * (1 - left ** 3));
        tint.setScalar(left * size);
        return left > 0;
      }}
    >
      <meshBasicMaterial color="#ff8a2a" transparent blending={AdditiveBlending} depthWrite={false} />
    </Instances>
  </>
);
