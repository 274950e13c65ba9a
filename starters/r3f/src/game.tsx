import { Canvas, useFrame } from '@react-three/fiber';
import { useRef } from 'react';
import { createRoot } from 'react-dom/client';
import type { Mesh } from 'three';
import { ConnectHud } from 'visor-hud/r3f';
import { collectGem, gem } from './gem.ts';
import { hud } from './hud.ts';

function Gem() {
  const mesh = useRef<Mesh>(null);
  useFrame((_, seconds) => {
    mesh.current?.position.copy(gem);
    mesh.current?.rotateY(seconds);
  });
  return (
    <mesh ref={mesh} onPointerDown={collectGem}>
      <octahedronGeometry args={[34]} />
      <meshStandardMaterial color="#5fd6c8" />
    </mesh>
  );
}

export async function startGame(parent: HTMLElement) {
  createRoot(parent).render(
    <Canvas camera={{ position: [0, 0, 900], fov: 50, far: 2000 }}>
      <ConnectHud hud={hud} />
      <ambientLight />
      <directionalLight position={[1, 2, 3]} intensity={2} />
      <Gem />
    </Canvas>,
  );
}
