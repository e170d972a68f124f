import { useFrame } from '@react-three/fiber';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { CameraCollision, CameraRenderer } from 'koota-camera';
import { useRef, useState, type RefObject } from 'react';
import type { Group } from 'three';
import { Character, Daylight, Stage } from '../shared';
import { only, slider } from '../tune/controls';
import { CAMERA_PRIORITY, FrameGraph, FrameTimer } from './frame-graph';
import { canyonX, StreamedTiles } from './streamed-tiles';

interface Args {
  static: boolean;
  trianglesPerTile: number;
}

function Runner({ ref }: { ref: RefObject<Group | null> }) {
  useFrame((_, delta) => {
    if (!ref.current) return;
    const z = ref.current.position.z - 7 * Math.min(delta, 0.1);
    ref.current.position.set(canyonX(z), 0, z);
    ref.current.rotation.y = Math.atan2(canyonX(z) - canyonX(z - 1), 1);
  }, -1);
  return <Character ref={ref} name="player" />;
}

function CanyonRun({ static: isStatic, trianglesPerTile }: Args) {
  const level = useRef<Group>(null);
  const player = useRef<Group>(null);
  const graph = useRef<SVGSVGElement>(null);
  const [readyCalls, setReadyCalls] = useState(0);
  const cuts = Math.round(Math.sqrt(trianglesPerTile / 2));
  return (
    <Stage
      hint="Eight tiles of canyon stream past. Drag the camera into the rock, and watch the green bars."
      panel={
        <div>
          <FrameGraph ref={graph} />
          <div>The line is 60 Hz. Calls of onReady: {readyCalls}</div>
        </div>
      }
    >
      <Daylight />
      <StreamedTiles key={cuts} ref={level} player={player} cuts={cuts} />
      <Runner ref={player} />
      <CameraRenderer
        target={player}
        offset={[0, 1.6, 0]}
        theta={0}
        phi={1.3}
        radius={10}
        enablePan={false}
        updatePriority={CAMERA_PRIORITY}
      >
        <CameraCollision
          colliders={level}
          static={isStatic}
          onReady={() => setReadyCalls((calls) => calls + 1)}
        />
      </CameraRenderer>
      <FrameTimer graph={graph} />
    </Stage>
  );
}

export default { title: 'Collision/Streaming level' } satisfies Meta;

/** A million triangles that come and go, with no set-up and no freeze. */
export const Canyon: StoryObj<Args> = {
  args: { static: true, trianglesPerTile: 125_000 },
  argTypes: {
    trianglesPerTile: {
      ...slider(5000, 500_000, 5000),
      description: 'How finely the rock is cut.',
    },
  },
  // `static` saves time and changes no picture, so there would be nothing to see.
  parameters: only('trianglesPerTile'),
  render: (args) => <CanyonRun {...args} />,
};
