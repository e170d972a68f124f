import { useFrame } from '@react-three/fiber';
import type { Meta, StoryObj } from '@storybook/react-vite';
import {
  CameraRenderer,
  FreeControls,
  GuideRig,
  VirtualCamera,
  type FreeControlsProps,
} from 'koota-camera';
import { useRef, useState, type RefObject } from 'react';
import { Color, Object3D, Vector3, type Group, type InstancedMesh } from 'three';
import { createRandom, Stage } from '../shared';
import { argTypes } from './args';
import { Crosshair } from './crosshair';

const random = createRandom(11);
const anywhere = (size: number) =>
  new Vector3(random() - 0.5, random() - 0.5, random() - 0.5).multiplyScalar(size);

/** The course is a loop that climbs over the top, so it takes pitch past the vertical. */
const GATES = Array.from({ length: 12 }, (_, i) => {
  const angle = ((i + 0.6) / 12) * 2 * Math.PI;
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  return { angle, at: new Vector3(16 * Math.sin(2 * angle), 90 - 90 * cos - 8, -90 * sin) };
});
const GATE_RADIUS = 6;
const ROCKS = Array.from({ length: 700 }, () => ({
  at: anywhere(340).add({ x: 0, y: 70, z: 0 }),
  radius: 1.2 + 11 * random() ** 4,
  spin: anywhere(6),
  color: new Color().setHSL(0.04 + 0.07 * random(), 0.25, 0.2 + 0.25 * random()),
})).filter(({ at, radius }) =>
  [new Vector3(), ...GATES.map((gate) => gate.at)].every((p) => p.distanceTo(at) > radius + 14)
);
const STARS = new Float32Array(
  Array.from({ length: 1800 }, () => anywhere(1).setLength(800).toArray()).flat()
);

function placeRocks(mesh: InstancedMesh | null) {
  const rock = new Object3D();
  ROCKS.forEach(({ at, radius, spin, color }, i) => {
    rock.position.copy(at);
    rock.rotation.setFromVector3(spin);
    rock.scale.set(radius, radius * 0.7, radius * 0.85);
    rock.updateMatrix();
    mesh?.setMatrixAt(i, rock.matrix);
    mesh?.setColorAt(i, color);
  });
}

/** Slides the ship round any rock that it would enter. */
function avoidRocks(_from: Vector3, to: Vector3) {
  for (let i = 0; i < ROCKS.length; i++) {
    const { at, radius } = ROCKS[i];
    const room = radius + 1;
    if (to.distanceToSquared(at) < room * room) to.sub(at).setLength(room).add(at);
  }
}

function Gates(props: { ship: RefObject<Group | null>; next: number; onPass(): void }) {
  useFrame(() => {
    if (props.ship.current!.position.distanceTo(GATES[props.next].at) < GATE_RADIUS) props.onPass();
  });
  return GATES.map(({ at, angle }, i) => (
    <mesh key={i} position={at} rotation-x={angle}>
      <torusGeometry args={[GATE_RADIUS, 0.35, 8, 40]} />
      <meshBasicMaterial color={i === props.next ? '#ffcf5c' : '#3fb6d8'} />
    </mesh>
  ));
}

function Flight(props: FreeControlsProps) {
  const ship = useRef<Group>(null);
  const [passed, setPassed] = useState(0);
  return (
    <Stage
      hint="Click to take the mouse, Esc to free it. WASD flies, Space and C rise and sink, Q and E roll, Shift boosts. A gamepad or two thumbs work too"
      panel={`Gates passed: ${passed}. Fly through the gold one`}
      overlay={<Crosshair />}
    >
      <color attach="background" args={['#070a18']} />
      <fog attach="fog" args={['#070a18', 90, 330]} />
      <hemisphereLight args={['#7f9cff', '#3a1f33', 1.2]} />
      <directionalLight position={[-3, 2, 2]} intensity={3.2} color="#ffe3c2" />
      <points>
        <bufferGeometry>
          <bufferAttribute attach="attributes-position" args={[STARS, 3]} />
        </bufferGeometry>
        <pointsMaterial size={1.6} sizeAttenuation={false} color="#dfe7ff" fog={false} />
      </points>
      <mesh position={[380, -90, -600]}>
        <sphereGeometry args={[150, 40, 24]} />
        <meshLambertMaterial color="#3d6fb8" fog={false} />
      </mesh>
      <instancedMesh ref={placeRocks} args={[undefined, undefined, ROCKS.length]}>
        <dodecahedronGeometry />
        <meshLambertMaterial flatShading />
      </instancedMesh>
      <Gates ship={ship} next={passed % GATES.length} onPass={() => setPassed(passed + 1)} />
      <group ref={ship} />

      <FreeControls subject={ship} constrain={avoidRocks} {...props} />
      <CameraRenderer>
        <VirtualCamera target={ship} fov={70} far={2000}>
          <GuideRig />
        </VirtualCamera>
      </CameraRenderer>
    </Stage>
  );
}

export default {
  title: 'Controls/FreeControls',
  component: FreeControls,
  argTypes,
} satisfies Meta<typeof FreeControls>;

/** The controls fly a subject, and a `<GuideRig>` puts the camera on it. `halfLife` gives it drift. */
export const Asteroids: StoryObj<typeof FreeControls> = {
  args: { speed: 22, halfLife: 0.25, pointerLock: true },
  render: (args) => <Flight {...args} />,
};
