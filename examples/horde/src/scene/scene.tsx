import { useFrame } from '@react-three/fiber';
import type { ReactElement } from 'react';
import { game, hud, stick } from '../session.ts';
import { Hero, Horde, Spells } from './actors.tsx';
import { Ground } from './ground.tsx';

const NIGHT = '#0d1526';
/** Seconds. After a longer frame the game slows down, so that shots do not pass over enemies. */
const LONGEST_STEP = 0.05;
/** Before the meshes read the game. */
const FIRST = -1;

export function Scene(): ReactElement {
  useFrame(({ camera, size }, seconds) => {
    if (!hud.input.state.paused) game.step(stick.get(), Math.min(seconds, LONGEST_STEP));
    const { x, z } = game.hero.top;
    const distance = size.width < size.height ? 38 : 27;
    camera.position.set(x, distance, z + distance * 0.9);
    camera.lookAt(x, 0, z);
  }, FIRST);

  return (
    <>
      <color attach="background" args={[NIGHT]} />
      <fog attach="fog" args={[NIGHT, 40, 100]} />
      <hemisphereLight args={['#a9b8ff', '#3a4470', 1.5]} />
      <directionalLight color="#cfd8ff" intensity={1.7} position={[-3, 5, 4]} />
      <Ground />
      <Horde />
      <Hero />
      <Spells />
    </>
  );
}
