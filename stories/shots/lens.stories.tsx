import { useFrame } from '@react-three/fiber';
import type { Meta, StoryObj } from '@storybook/react-vite';
import {
  CameraRenderer,
  getCameraLens,
  getCameraPose,
  screenPointToRay,
  useCameraHandle,
  worldToScreen,
  type TapEvent,
} from 'koota-camera';
import { useRef, useState, type RefObject } from 'react';
import { Color, Sphere, Vector3 } from 'three';
import { createRandom, Island, Stage } from '../shared';
import { only, slider } from '../tune/controls';
import { Lookout } from './lookout';

export default { title: 'Shots/Lens', component: CameraRenderer } satisfies Meta;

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
export const Picking: StoryObj = { parameters: only(), render: () => <PickingScene /> };

/** What a camera may see, from its lens and its pose. The corner shows what it does see. */
export const Frustum: StoryObj<typeof CameraRenderer> = {
  args: { fov: 30, near: 2, far: 32, orthographic: false },
  argTypes: {
    fov: { ...slider(5, 120, 1), if: { arg: 'orthographic', truthy: false } },
    near: slider(0.5, 8, 0.5),
    far: slider(9, 80, 1),
  },
  parameters: only('fov', 'near', 'far', 'orthographic'),
  render: (args) => <Lookout {...args} />,
};
