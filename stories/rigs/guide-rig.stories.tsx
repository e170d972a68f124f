import { useFrame } from '@react-three/fiber';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { CameraRenderer, GuideRig, VirtualCamera } from 'koota-camera';
import { useRef, type RefObject } from 'react';
import { CatmullRomCurve3, MathUtils, Vector3, type Group } from 'three';
import { Island, Stage } from '../shared';
import { only } from '../tune/controls';
import { useSteering } from './steering';

export default { title: 'Rigs/Guide', component: GuideRig } satisfies Meta<typeof GuideRig>;

const TOP = 19;
const TRACK = new CatmullRomCurve3(
  [17, 12, 3, 9, 15, 13, 4, 2.5, 8, 14].map((y, i) =>
    new Vector3().setFromCylindricalCoords(
      [24, 30, 31, 24, 13, 17, 30, 33, 27, 21][i],
      i * 0.628,
      y
    )
  ),
  true
);
TRACK.arcLengthDivisions = 2000;
const LENGTH = TRACK.getLength();
const POSTS = TRACK.getSpacedPoints(48).slice(1);
const ahead = new Vector3();

/** Rolls by gravity, and leans into bends. */
function Cart({ seat }: { seat: RefObject<Group | null> }) {
  const cart = useRef<Group>(null!);
  const ride = useRef({ progress: 0, boost: 1 });
  const readKeys = useSteering();
  useFrame((_, delta) => {
    const dt = Math.min(delta, 0.1);
    const { position } = cart.current;
    const { current } = ride;
    current.boost = MathUtils.damp(current.boost, 1 + 0.9 * readKeys().forward, 3, dt);
    const speed = current.boost * Math.sqrt(9.8 * (TOP - TRACK.getPointAt(current.progress).y));
    current.progress = (current.progress + (speed * dt) / LENGTH) % 1;
    TRACK.getPointAt(current.progress, position);
    // Only a camera's lookAt points −Z at the spot, so the cart looks away from where it is going.
    TRACK.getPointAt((current.progress + 0.012) % 1, ahead);
    cart.current.lookAt(ahead.lerp(position, 2));
    TRACK.getPointAt((current.progress + 0.05) % 1, ahead);
    cart.current.updateMatrixWorld();
    cart.current.rotateZ(-0.1 * cart.current.worldToLocal(ahead).x);
  });
  return (
    <group ref={cart}>
      <mesh position={[0, 0.4, -0.3]}>
        <boxGeometry args={[1.1, 0.45, 2.6]} />
        <meshLambertMaterial color="#e8543f" />
      </mesh>
      <group ref={seat} name="seat" position-y={1.5} rotation-x={-0.12} />
    </group>
  );
}

function CoasterScene() {
  const seat = useRef<Group>(null);
  return (
    <Stage hint="W speeds up and S brakes. One seat leads both views; the small one has a long lens">
      <Island />
      <mesh>
        <tubeGeometry args={[TRACK, 300, 0.16, 6, true]} />
        <meshLambertMaterial color="#ffcf5c" />
      </mesh>
      {POSTS.map(({ x, y, z }, i) => (
        <mesh key={i} position={[x, y / 2 - 1, z]}>
          <cylinderGeometry args={[0.1, 0.1, y + 2, 5]} />
          <meshLambertMaterial color="#fff6e0" />
        </mesh>
      ))}
      <Cart seat={seat} />
      <CameraRenderer target={seat}>
        <VirtualCamera fov={80}>
          <GuideRig />
        </VirtualCamera>
      </CameraRenderer>
      <CameraRenderer name="inset" target={seat} viewport={[0.72, 0.03, 0.26, 0.28]} order={1}>
        <VirtualCamera fov={30}>
          <GuideRig />
        </VirtualCamera>
      </CameraRenderer>
    </Stage>
  );
}

/** The camera is wherever an object of the app's is, turned as that is. */
export const Coaster: StoryObj = { parameters: only(), render: () => <CoasterScene /> };
