import { useFrame, useThree } from '@react-three/fiber';
import {
  CameraRenderer,
  getCameraLens,
  getCameraPose,
  makeCamera3D,
  screenPointToRay,
  type CameraHandle,
  type TapEvent,
} from 'koota-camera';
import { useRef } from 'react';
import { Quaternion, Ray, Vector3, type BufferAttribute } from 'three';
import { GROUND, MINIMAP_LAYER, REACH } from './realm';

/** World units from edge to edge. */
const SPAN = 2 * REACH + 10;
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];
const corners = new Float32Array(12);
const point = new Vector3();
const ray = new Ray();
const lens = makeCamera3D({ viewportW: 1, viewportH: 1 });
const pose = { position: new Vector3(), rotation: new Quaternion() };

/** The patch of ground that a view shows. */
function Footprint({ of }: { of: CameraHandle }) {
  const outline = useRef<BufferAttribute>(null!);
  useFrame(() => {
    getCameraLens(of.entity, lens);
    getCameraPose(of.entity, pose);
    for (let i = 0; i < 4; i++) {
      const x = CORNERS[i][0] * lens.viewportW;
      const y = CORNERS[i][1] * lens.viewportH;
      screenPointToRay(x, y, lens, pose, ray)
        .intersectPlane(GROUND, point)
        ?.toArray(corners, i * 3);
    }
    outline.current.needsUpdate = true;
  });
  return (
    <lineLoop layers={MINIMAP_LAYER} position-y={8} frustumCulled={false}>
      <bufferGeometry>
        <bufferAttribute ref={outline} attach="attributes-position" args={[corners, 3]} />
      </bufferGeometry>
      <lineBasicMaterial color="white" />
    </lineLoop>
  );
}

/** A second view, from straight above. A click on it sends the main view there. */
export function Minimap({ of }: { of: CameraHandle }) {
  const { width, height } = useThree((state) => state.size);
  const side = Math.min(180, 0.35 * Math.min(width, height));

  function jump({ ray }: TapEvent) {
    if (ray.intersectPlane(GROUND, point)) of.moveTo(point);
  }

  return (
    <>
      <Footprint of={of} />
      <mesh layers={MINIMAP_LAYER} position-y={9} rotation-x={-Math.PI / 2}>
        <ringGeometry args={[SPAN * 0.68, SPAN, 4, 1, Math.PI / 4]} />
        <meshBasicMaterial color="#16283c" />
      </mesh>
      <CameraRenderer
        name="minimap"
        viewport={[1 - (side + 12) / width, 1 - (side + 72) / height, side / width, side / height]}
        orthographic
        layers={[0, MINIMAP_LAYER]}
        theta={0}
        phi={0}
        zoom={side / SPAN}
        halfLife={0}
        enableOrbit={false}
        enablePan={false}
        enableZoom={false}
        enableKeys={false}
        onTap={jump}
      />
    </>
  );
}
