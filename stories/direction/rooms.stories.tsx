import { useFrame } from '@react-three/fiber';
import type { Meta, StoryObj } from '@storybook/react-vite';
import {
  CameraRenderer,
  CameraZone,
  RailRig,
  ScreenComposer,
  useCameraHandle,
  useCameraStatus,
  VirtualCamera,
  type CameraZoneProps,
} from 'koota-camera';
import { useRef, type RefObject } from 'react';
import { Box3, MathUtils, Vector3, type Group } from 'three';
import { Character, Stage } from '../shared';
import { slider } from '../tune/controls';
import { Block, turnToward, useKeys } from './parts';

const room = (from: number, to: number, floor: string, wall: string) => ({
  box: new Box3(new Vector3(from, -1, -5), new Vector3(to, 5, 5)),
  middle: (from + to) / 2,
  width: to - from,
  floor,
  wall,
});
const HALL = room(-20, -10, '#8c5a44', '#c9a56d');
const GALLERY = room(-10, 10, '#39506b', '#8fb0b8');
const LIBRARY = room(10, 20, '#4c6b45', '#b98a86');
const BOOKS = ['#c2473b', '#e0b24c', '#3f7fa8', '#5d9b62'];

function House() {
  return (
    <>
      <color attach="background" args={['#14121a']} />
      <hemisphereLight args={['#fff1dc', '#4a4258', 1.2]} />
      {[HALL, GALLERY, LIBRARY].map(({ middle, width, floor, wall }) => (
        <group key={middle} position-x={middle}>
          <pointLight position={[0, 4.5, 1]} intensity={45} color="#ffdcae" />
          <Block size={[width, 0.2, 10]} position-y={-0.1} color={floor} />
          <Block size={[width, 0.04, 2]} color="#a8322d" />
          {[-1, 1].map((side) => (
            <group key={side}>
              <Block size={[width, 7, 0.2]} position={[0, 3.5, side * 5]} color={wall} />
              <Block
                size={[0.2, 7, 3.8]}
                position={[(side * (width - 0.2)) / 2, 3.5, 3.1]}
                color={wall}
              />
              <Block
                size={[0.2, 7, 3.8]}
                position={[(side * (width - 0.2)) / 2, 3.5, -3.1]}
                color={wall}
              />
              <Block
                size={[0.2, 4, 2.4]}
                position={[(side * (width - 0.2)) / 2, 5, 0]}
                color={wall}
              />
            </group>
          ))}
        </group>
      ))}
      {[-17, -13, -7.5, -4.5, -1.5, 1.5, 4.5, 7.5].map((x, i) => (
        <group key={x} position={[x, 2.2, -4.85]}>
          <Block size={[1.7, 2, 0.1]} color="#e0b24c" />
          <Block size={[1.4, 1.7, 0.14]} color={BOOKS[i % 4]} />
        </group>
      ))}
      {Array.from({ length: 36 }, (_, i) => (
        <Block
          key={i}
          size={[0.6, 0.7 + (i % 3) * 0.1, 0.5]}
          position={[11.2 + (i % 12) * 0.7, 0.45 + Math.floor(i / 12), -4.6]}
          color={BOOKS[(i + Math.floor(i / 5)) % 4]}
        />
      ))}
    </>
  );
}

const step = new Vector3();
const isInWall = (x: number, z: number) => Math.abs(Math.abs(x) - 10) < 0.6 && Math.abs(z) > 0.8;

/** Where the visitor turns round. The first two make it dither in the hall's door. */
const TURNS = [-9.2, -12, 17, -17];

/** Paces the house until a key is pressed. */
function Visitor({ ref }: { ref: RefObject<Group | null> }) {
  const camera = useCameraHandle();
  const held = useKeys();
  const walk = useRef({ yaw: 0, turns: 0, isSteered: false });
  useFrame((_, delta) => {
    const dt = Math.min(delta, 0.1);
    const { position, up } = ref.current!;
    const state = walk.current;
    step.set(held('KeyD') - held('KeyA'), 0, held('KeyS') - held('KeyW'));
    // The keys keep their meaning while held, so that a cut does not turn the visitor round.
    if (step.lengthSq() > 0) state.isSteered = true;
    else state.yaw = camera?.yaw ?? 0;
    step.applyAxisAngle(up, state.yaw);
    const left = TURNS[state.turns % TURNS.length] - position.x;
    if (Math.abs(left) < 0.2) state.turns++;
    if (!state.isSteered) step.set(Math.sign(left), 0, 0);
    if (step.lengthSq() === 0) return;
    turnToward(ref.current!, step.x, step.z, dt);
    step.setLength(3.2 * dt);
    const x = MathUtils.clamp(position.x + step.x, -19, 19);
    const z = MathUtils.clamp(position.z + step.z, -4, 3);
    if (!isInWall(x, position.z)) position.setX(x);
    if (!isInWall(position.x, z)) position.setZ(z);
  });
  return <Character ref={ref} name="player" position={[-17, 0, 0]} />;
}

function LiveShot() {
  return <>Camera: {useCameraStatus((status) => status.liveShot)}</>;
}

function Tour({ margin }: CameraZoneProps) {
  const player = useRef<Group>(null);
  return (
    <Stage
      hint="WASD takes over. Dither in a doorway: the cameras do not flicker."
      panel={<LiveShot />}
    >
      <House />
      <Visitor ref={player} />
      <CameraRenderer target={player} blend={{ duration: 0 }}>
        <VirtualCamera name="hall, panning" position={[-19.3, 4.5, 4.3]}>
          <CameraZone box={HALL.box} margin={margin} />
          <ScreenComposer deadZone={[0.25, 0.25]} offset={[0, 1, 0]} />
        </VirtualCamera>
        <VirtualCamera name="gallery, on a rail" fov={65}>
          <CameraZone box={GALLERY.box} margin={margin} />
          <RailRig
            curve={[
              [-7, 2.6, 4.6],
              [7, 2.6, 4.6],
            ]}
            track
            halfLife={0.3}
          />
          <ScreenComposer offset={[0, 1.3, 0]} />
        </VirtualCamera>
        <VirtualCamera
          name="library, fixed"
          position={[19.4, 6.5, 4.4]}
          lookAt={[15.6, 0.6, 0]}
          fov={58}
        >
          <CameraZone box={LIBRARY.box} margin={margin} />
        </VirtualCamera>
      </CameraRenderer>
    </Stage>
  );
}

export default {
  title: 'Direction/Rooms',
  component: CameraZone,
} satisfies Meta<typeof CameraZone>;

/** Each room has a camera of its own, which is live while the visitor is inside. */
export const Rooms: StoryObj<typeof CameraZone> = {
  args: { margin: 0.5 },
  argTypes: { margin: slider(0, 3, 0.1) },
  render: (args) => <Tour {...args} />,
};
