import type { ThreeElements } from '@react-three/fiber';
import { useEffect, useMemo } from 'react';
import { BackSide, Color, Float32BufferAttribute, SphereGeometry } from 'three';
import type { BufferGeometry } from 'three';
import { createRocksGeometry, createTreesGeometry } from './scenery';
import { createTerrainGeometry, DEEP_WATER } from './terrain';

const HAZE = '#d5edf5';

function useGeometry(create: () => BufferGeometry) {
  const geometry = useMemo(() => create(), [create]);
  useEffect(() => () => geometry.dispose(), [geometry]);
  return geometry;
}

function createSkyGeometry() {
  const geometry = new SphereGeometry(600, 16, 24);
  const { position } = geometry.attributes;
  const zenith = new Color('#4f9fe8');
  const colors = Array.from({ length: position.count }, (_, i) =>
    new Color(HAZE).lerp(zenith, Math.sqrt(Math.max(0, position.getY(i) / 600))).toArray()
  );
  return geometry.setAttribute('color', new Float32BufferAttribute(colors.flat(), 3));
}

/** Sky, haze and sunlight. The sun casts shadows if the canvas has `shadows`. */
export function Daylight({ fog = true }: { fog?: boolean }) {
  return (
    <>
      <color attach="background" args={[HAZE]} />
      {fog && <fog attach="fog" args={[HAZE, 90, 420]} />}
      <mesh name="sky" geometry={useGeometry(createSkyGeometry)} renderOrder={1}>
        <meshBasicMaterial vertexColors side={BackSide} fog={false} toneMapped={false} />
      </mesh>
      <hemisphereLight args={['#e4f2ff', '#8a8463', 1.5]} />
      <directionalLight
        color="#fff0d4"
        intensity={2.1}
        position={[-14, 38, 30]}
        castShadow
        shadow-mapSize={[1024, 1024]}
        shadow-normalBias={0.12}
      >
        <orthographicCamera attach="shadow-camera" args={[-32, 32, 32, -32, 10, 90]} />
      </directionalLight>
    </>
  );
}

function Painted({ name, create }: { name: string; create: () => BufferGeometry }) {
  return (
    <mesh name={name} geometry={useGeometry(create)} castShadow={name !== 'terrain'} receiveShadow>
      <meshLambertMaterial vertexColors />
    </mesh>
  );
}

function Sea() {
  return (
    <group name="sea" rotation-x={-Math.PI / 2}>
      <mesh position-z={-2.55}>
        <circleGeometry args={[500, 24]} />
        <meshLambertMaterial color={DEEP_WATER} />
      </mesh>
      <mesh>
        <circleGeometry args={[500, 24]} />
        <meshBasicMaterial color="#3cc0e0" transparent opacity={0.38} depthWrite={false} />
      </mesh>
    </group>
  );
}

export type IslandProps = ThreeElements['group'] & { trees?: boolean; fog?: boolean };

/** A generated island in daylight. `ref` and other props go to the land, trees and rocks. */
export function Island({ trees = true, fog = true, ...land }: IslandProps) {
  return (
    <>
      <Daylight fog={fog} />
      <Sea />
      <group name="island" {...land}>
        <Painted name="terrain" create={createTerrainGeometry} />
        <Painted name="rocks" create={createRocksGeometry} />
        {trees && <Painted name="trees" create={createTreesGeometry} />}
      </group>
    </>
  );
}
