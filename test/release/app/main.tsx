import { Canvas, useFrame } from '@react-three/fiber';
import { CameraCollision, CameraRenderer, type CameraHandle } from 'koota-camera';
import { CameraOrbit } from 'koota-camera/core';
import { StrictMode, useRef } from 'react';
import { createRoot } from 'react-dom/client';
import type { Mesh } from 'three';

// @ts-expect-error The props have types: this would compile if they had decayed to `any`.
export const misuse = <CameraRenderer radius="far" />;

function Scene() {
  const player = useRef<Mesh>(null);
  const wall = useRef<Mesh>(null);
  const handle = useRef<CameraHandle>(null);
  useFrame(({ camera }) => {
    // The trait comes from the other entry, so this also shows that the two share their modules.
    const radius = handle.current?.entity.get(CameraOrbit)?.radius;
    document.title = [...camera.position, radius ?? NaN].map((n) => n.toFixed(2)).join(' ');
  });
  return (
    <>
      <mesh ref={player} position={[3, 0, 0]}>
        <boxGeometry />
      </mesh>
      <mesh ref={wall} position={[-2.5, 0, 0]}>
        <boxGeometry args={[1, 40, 40]} />
      </mesh>
      <CameraRenderer ref={handle} target={player} theta={0} phi={Math.PI / 2} radius={10}>
        <CameraCollision colliders={wall} radius={0.5} />
      </CameraRenderer>
    </>
  );
}

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <Canvas>
      <Scene />
    </Canvas>
  </StrictMode>
);
