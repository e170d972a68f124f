import { useFrame } from '@react-three/fiber';
import {
  camera3DFrustum,
  CameraRenderer,
  firstPersonRotation,
  frustumCorners,
  frustumIntersectsSphere,
  getCameraLens,
  getCameraPose,
  GuideRig,
  useCameraHandle,
  VirtualCamera,
  type CameraRendererProps,
} from 'koota-camera';
import { useRef, type RefObject } from 'react';
import { Color, DoubleSide, Vector3 } from 'three';
import type { BufferGeometry, Group, Mesh, MeshLambertMaterial } from 'three';
import { createRandom, Island, Stage, SUMMIT } from '../shared';
import { Frame, type Viewport } from '../views/frame';

const INSET: Viewport = [0.68, 0.03, 0.3, 0.28];
/** The beam is drawn in the large view only. */
const BEAM_LAYER = 1;
const TOWER_HEIGHT = 6;

const random = createRandom(4);
const BALLOON_RADIUS = 0.9;
const BALLOONS = Array.from({ length: 64 }, (_, i) => ({
  at: new Vector3().setFromCylindricalCoords(10 + 22 * random(), 2.4 * i, 8.5 + 5 * random()),
  color: new Color().setHSL(random(), 0.95, 0.5),
}));
const UNSEEN = new Color('#e3ebf1');

/** Corners of the frustum: its edges in pairs, and its sides in threes. */
const SIDES = [0, 1, 2, 3].map((i) => [i, (i + 1) % 4, i + 4, ((i + 1) % 4) + 4]);
const EDGES = SIDES.flatMap(([a, b, c, d]) => [a, b, c, d, a, c]);
const FACES = SIDES.flatMap(([a, b, c, d]) => [a, b, c, b, d, c]);

/** A striped tower on the summit, with a camera that turns on top. */
function Tower({ head }: { head: RefObject<Group | null> }) {
  const yaw = useRef(1.6);
  useFrame((_, dt) => {
    yaw.current += 0.35 * Math.min(dt, 0.1);
    firstPersonRotation(yaw.current, -0.14, head.current!.quaternion);
  }, -2);
  return (
    <group position={SUMMIT}>
      {[0, 1, 2, 3].map((i) => (
        <mesh key={i} position-y={1.6 * i - 0.4} castShadow>
          <cylinderGeometry args={[1.3 - 0.15 * i, 1.45 - 0.15 * i, 1.6, 10]} />
          <meshLambertMaterial color={i % 2 ? '#e8543f' : '#fff6e4'} flatShading />
        </mesh>
      ))}
      <group ref={head} position-y={TOWER_HEIGHT}>
        <mesh position-z={0.5} layers={BEAM_LAYER}>
          <boxGeometry args={[1.4, 1.4, 2]} />
          <meshLambertMaterial color="#33476b" />
        </mesh>
        <mesh position-z={-0.9} rotation-x={Math.PI / 2} layers={BEAM_LAYER}>
          <cylinderGeometry args={[0.4, 0.7, 0.9, 12]} />
          <meshLambertMaterial color="#ffcf5c" />
        </mesh>
      </group>
    </group>
  );
}

/** Draws the tower's frustum, and colours the balloons that are in it. */
function Beam() {
  const camera = useCameraHandle('tower');
  const balloons = useRef<Group>(null!);
  const edges = useRef<BufferGeometry>(null!);
  const faces = useRef<BufferGeometry>(null!);
  useFrame(() => {
    if (!camera) return;
    const [lens, pose] = [getCameraLens(camera.entity), getCameraPose(camera.entity)];
    const corners = frustumCorners(lens, pose);
    edges.current.setFromPoints(EDGES.map((corner) => corners[corner]));
    faces.current.setFromPoints(FACES.map((corner) => corners[corner]));
    const frustum = camera3DFrustum(lens, pose);
    BALLOONS.forEach(({ at, color }, i) => {
      const { material } = balloons.current.children[i] as Mesh<never, MeshLambertMaterial>;
      material.color.copy(frustumIntersectsSphere(frustum, at, BALLOON_RADIUS) ? color : UNSEEN);
    });
  });
  return (
    <>
      <lineSegments frustumCulled={false} layers={BEAM_LAYER}>
        <bufferGeometry ref={edges} />
        <lineBasicMaterial color="#fff3c4" />
      </lineSegments>
      <mesh frustumCulled={false} layers={BEAM_LAYER} renderOrder={2}>
        <bufferGeometry ref={faces} />
        <meshBasicMaterial
          color="#ffe27a"
          transparent
          opacity={0.2}
          side={DoubleSide}
          depthWrite={false}
        />
      </mesh>
      <group ref={balloons} name="balloons">
        {BALLOONS.map(({ at }, i) => (
          <mesh key={i} position={at} scale={BALLOON_RADIUS}>
            <icosahedronGeometry args={[1, 1]} />
            <meshLambertMaterial flatShading />
            <mesh position-y={-1.35}>
              <boxGeometry args={[0.4, 0.35, 0.4]} />
              <meshLambertMaterial color="#8a5a36" />
            </mesh>
          </mesh>
        ))}
      </group>
    </>
  );
}

export function Lookout({ orthographic, fov, near, far }: CameraRendererProps) {
  const head = useRef<Group>(null);
  return (
    <Stage
      shadows="percentage"
      hint="A balloon has its colour while frustumIntersectsSphere says that the tower may see it. Drag to orbit"
      overlay={<Frame at={INSET}>Tower</Frame>}
    >
      <Island />
      <Tower head={head} />
      <Beam />
      <CameraRenderer
        name="tower"
        viewport={INSET}
        order={1}
        layers={0}
        updatePriority={-1}
        orthographic={orthographic}
      >
        <VirtualCamera target={head} {...{ fov, near, far }} zoom={orthographic ? 16 : undefined}>
          <GuideRig />
        </VirtualCamera>
      </CameraRenderer>
      <CameraRenderer
        layers={[0, BEAM_LAYER]}
        center={[0, 7, 0]}
        theta={0.2}
        phi={1.1}
        radius={72}
      />
    </Stage>
  );
}
