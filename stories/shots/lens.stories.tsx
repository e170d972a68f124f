import { useFrame } from '@react-three/fiber';
import type { Meta, StoryObj } from '@storybook/react-vite';
import {
  camera3DFrustum,
  CameraRenderer,
  firstPersonRotation,
  frustumCorners,
  frustumIntersectsSphere,
  getCameraLens,
  getCameraPose,
  makeCamera3D,
  screenPointToRay,
  useCameraHandle,
  worldToScreen,
  type TapEvent,
} from 'koota-camera';
import { useRef, useState, type RefObject } from 'react';
import { Color, Sphere, Vector3, type BufferGeometry, type Group, type Mesh } from 'three';
import type { MeshLambertMaterial } from 'three';
import { createRandom, Daylight, Island, Stage } from '../shared';
import { slider } from '../tune/controls';

export default { title: 'Shots/Lens' } satisfies Meta;

const random = createRandom(11);
const BALLOONS = Array.from({ length: 40 }, () => ({
  sphere: new Sphere(
    new Vector3().setFromCylindricalCoords(6 + 20 * random(), 7 * random(), 9 + 8 * random()),
    0.8 + 0.7 * random()
  ),
  color: new Color().setHSL(random(), 0.85, 0.55),
}));

/** Keeps an HTML label over a world point. */
function Pin({ point, label }: { point?: Vector3; label: RefObject<HTMLDivElement | null> }) {
  const camera = useCameraHandle();
  useFrame(() => {
    if (!camera || !label.current) return;
    const at =
      point && worldToScreen(point, getCameraLens(camera.entity), getCameraPose(camera.entity));
    label.current.hidden = !at;
    if (!at) return;
    label.current.style.translate = `calc(${at.x}px - 50%) calc(${at.y}px - 50%)`;
    label.current.textContent = `${at.depth.toFixed(1)} deep`;
  });
  return null;
}

function PickingScene() {
  const camera = useCameraHandle();
  const label = useRef<HTMLDivElement>(null);
  const [picked, setPicked] = useState(-1);

  function pick({ x, y }: TapEvent) {
    if (!camera) return;
    // The event brings this ray too. Made by hand, it works for any pixel.
    const ray = screenPointToRay(x, y, getCameraLens(camera.entity), getCameraPose(camera.entity));
    const distances = BALLOONS.map(
      ({ sphere }) => ray.intersectSphere(sphere, new Vector3())?.distanceTo(ray.origin) ?? Infinity
    );
    const nearest = Math.min(...distances);
    setPicked(nearest < Infinity ? distances.indexOf(nearest) : -1);
  }

  return (
    <Stage
      hint="Click a balloon: screenPointToRay finds it, and worldToScreen labels it. Drag to orbit"
      panel={<output>{picked < 0 ? 'Nothing picked' : `Balloon ${picked}`}</output>}
      overlay={
        <div
          ref={label}
          hidden
          style={{
            position: 'absolute',
            top: 0,
            left: 0,
            padding: '2px 8px',
            marginTop: -36,
            borderRadius: 6,
            background: '#fff',
            font: '600 13px system-ui, sans-serif',
            pointerEvents: 'none',
          }}
        />
      }
    >
      <Island />
      {BALLOONS.map(({ sphere, color }, i) => (
        <mesh key={i} name={`balloon ${i}`} position={sphere.center} scale={sphere.radius}>
          <sphereGeometry args={[1, 20, 14]} />
          <meshLambertMaterial color={color} emissive={i === picked ? '#aaa' : '#000'} />
          <mesh position-y={-1.9}>
            <cylinderGeometry args={[0.02, 0.02, 1.8, 3]} />
          </mesh>
        </mesh>
      ))}
      <Pin point={BALLOONS[picked]?.sphere.center} label={label} />
      <CameraRenderer center={[0, 8, 0]} phi={1.3} radius={48} onTap={pick} />
    </Stage>
  );
}

/** Picking and labels from a lens and a pose, with no raycaster and no meshes. */
export const Picking: StoryObj = { render: () => <PickingScene /> };

interface SweepProps {
  fov: number;
  near: number;
  far: number;
  projection: 'perspective' | 'orthographic';
}

const BALL_RADIUS = 0.45;
const BALLS = Array.from({ length: 17 * 17 }, (_, i) =>
  new Vector3((i % 17) - 8, 0.25 + random() * 1.5, Math.floor(i / 17) - 8).multiplyScalar(2)
);
/** Pairs of corners: the near face, the far face, and the edges between. */
const EDGES = [0, 1, 2, 3].flatMap((i) => [i, (i + 1) % 4, i + 4, ((i + 1) % 4) + 4, i, i + 4]);

function Sweep({ fov, near, far, projection }: SweepProps) {
  const balls = useRef<Group>(null!);
  const outline = useRef<BufferGeometry>(null!);
  const body = useRef<Mesh>(null!);
  const yaw = useRef(0);
  const fovY = (fov * Math.PI) / 180;
  const lens = makeCamera3D({
    viewportW: 16,
    viewportH: 9,
    orthoSize: 2.5,
    fovY,
    near,
    far,
    projection,
  });

  useFrame((_, dt) => {
    const { position, quaternion } = body.current;
    yaw.current += 0.4 * dt;
    const pose = { position, rotation: firstPersonRotation(yaw.current, -0.08, quaternion) };
    const corners = frustumCorners(lens, pose);
    outline.current.setFromPoints(EDGES.map((corner) => corners[corner]));
    const frustum = camera3DFrustum(lens, pose);
    for (const ball of balls.current.children as Mesh<BufferGeometry, MeshLambertMaterial>[]) {
      const isSeen = frustumIntersectsSphere(frustum, ball.position, BALL_RADIUS);
      ball.material.color.set(isSeen ? '#ff9a2e' : '#6d86a3');
    }
  });

  return (
    <>
      <mesh ref={body} position-y={4}>
        <boxGeometry args={[1, 0.8, 1.4]} />
        <meshLambertMaterial color="#e8543f" />
      </mesh>
      <lineSegments frustumCulled={false}>
        <bufferGeometry ref={outline} />
        <lineBasicMaterial color="#c21f0a" />
      </lineSegments>
      <group ref={balls} name="balls">
        {BALLS.map((position, i) => (
          <mesh key={i} position={position}>
            <icosahedronGeometry args={[BALL_RADIUS, 1]} />
            <meshLambertMaterial />
          </mesh>
        ))}
      </group>
    </>
  );
}

/** A lens and a pose are plain data, so a frustum needs no camera. */
export const Frustum: StoryObj<SweepProps> = {
  args: { fov: 35, near: 2, far: 15, projection: 'perspective' },
  argTypes: {
    fov: slider(5, 120, 1),
    near: slider(0.5, 8, 0.5),
    far: slider(9, 30, 1),
    projection: { control: 'inline-radio', options: ['perspective', 'orthographic'] },
  },
  render: (args) => (
    <Stage hint="A ball is lit when frustumIntersectsSphere says that the red camera may see it. Drag to orbit">
      <Daylight />
      <Sweep {...args} />
      <CameraRenderer theta={0.5} phi={0.95} radius={42} />
    </Stage>
  ),
};
