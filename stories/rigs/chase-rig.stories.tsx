import type { Meta, StoryObj } from '@storybook/react-vite';
import { CameraRenderer, ChaseRig, VirtualCamera, type ChaseRigProps } from 'koota-camera';
import { useRef, useState } from 'react';
import type { Group } from 'three';
import { Island, Stage } from '../shared';
import { Pickups } from './pickups';
import { COURSE, Plane } from './plane';

export default { title: 'Rigs/Chase', component: ChaseRig } satisfies Meta<typeof ChaseRig>;

const RING_ANGLES = Array.from({ length: 8 }, (_, i) => ((i + 0.5) * Math.PI) / 4);

function FlightScene(args: ChaseRigProps) {
  const plane = useRef<Group>(null);
  const [score, setScore] = useState(0);
  const { radius, height } = COURSE;
  return (
    <Stage
      hint="A and D bank, W dives and S climbs: fly through the rings"
      panel={<output>Rings: {score}</output>}
    >
      <Island />
      <Plane ref={plane} />
      <Pickups collector={plane} reach={3} onCollect={() => setScore((n) => n + 1)}>
        {RING_ANGLES.map((angle) => (
          <mesh
            key={angle}
            position={[radius * Math.cos(angle), height, -radius * Math.sin(angle)]}
            rotation-y={angle}
          >
            <torusGeometry args={[3, 0.22, 6, 24]} />
            <meshLambertMaterial color="#ffcf5c" emissive="#8a5a00" />
          </mesh>
        ))}
      </Pickups>
      <CameraRenderer target={plane}>
        <VirtualCamera fov={65} positionHalfLife={0.06} rotationHalfLife={0.12}>
          <ChaseRig {...args} />
        </VirtualCamera>
      </CameraRenderer>
    </Stage>
  );
}

/** The camera rides behind the plane and rolls with it. The shot's half-lives soften that. */
export const Banking: StoryObj<typeof ChaseRig> = {
  args: { offset: [0, 2, 7], bank: true },
  render: (args) => <FlightScene {...args} />,
};

/** `bank={false}` keeps the horizon level. */
export const Level: StoryObj<typeof ChaseRig> = {
  ...Banking,
  args: { offset: [0, 2, 7], bank: false },
};
