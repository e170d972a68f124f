import { useFrame } from '@react-three/fiber';
import type { Meta, StoryObj } from '@storybook/react-vite';
import {
  CameraRenderer,
  FollowRig,
  ScreenComposer,
  ScreenComposerState,
  VirtualCamera,
  type ScreenComposerProps,
} from 'koota-camera';
import { useRef, useState, type RefObject } from 'react';
import { MathUtils, type Group } from 'three';
import { Button, Character, createRandom, Daylight, Stage } from '../shared';
import { Block, turnToward, useKeys } from './parts';

const END = 60;
/** Each is the x of its middle, the y of its top, and its width. */
const LEDGES = [
  [0, 0, 2 * END + 40],
  ...Array.from({ length: 16 }, (_, i) => [i * 7 - 52, [2, 4, 6, 4][i % 4], 4.5]),
];

const random = createRandom(4);
const HILLS = Array.from({ length: 44 }, (_, i) => {
  const row = i % 2;
  return {
    x: i * 5 - 110 + random() * 4,
    z: -14 - 22 * row,
    size: 4 + row * 7 + random() * 4,
    row,
  };
});

function Level() {
  return (
    <>
      {LEDGES.map(([x, y, width], i) => (
        <group key={i} position={[x, y, 0]}>
          <Block size={[width, 0.25, 3.2]} position-y={-0.125} color="#79c24f" />
          <Block
            size={[width - 0.3, i ? 0.5 : 12, 3]}
            position-y={i ? -0.5 : -6.25}
            color="#a9764a"
          />
        </group>
      ))}
      {HILLS.map(({ x, z, size, row }, i) => (
        <mesh key={i} position={[x, size - 10, z]}>
          <coneGeometry args={[size * 1.3, size * 2 + 6, 6]} />
          <meshLambertMaterial color={row ? '#a5c6d8' : '#6aa88a'} flatShading />
        </mesh>
      ))}
    </>
  );
}

/** Runs and jumps by itself until a key is pressed. */
function Runner({ ref }: { ref: RefObject<Group | null> }) {
  const held = useKeys();
  const motion = useRef({ x: 0, y: 0, way: 1, isStanding: true, isSteered: false });

  useFrame((_, delta) => {
    const body = ref.current!;
    const { position } = body;
    const velocity = motion.current;
    const dt = Math.min(delta, 0.1);
    let run = held('KeyD', 'ArrowRight') - held('KeyA', 'ArrowLeft');
    let jump = held('Space', 'KeyW', 'ArrowUp') > 0;
    velocity.isSteered ||= run !== 0 || jump;
    if (!velocity.isSteered) {
      if (Math.abs(position.x) > END - 25) velocity.way = -Math.sign(position.x);
      run = velocity.way;
      jump = MathUtils.euclideanModulo(position.x * run, 7) < 1;
    }
    velocity.x = MathUtils.damp(velocity.x, run * 7, 10, dt);
    velocity.y = jump && velocity.isStanding ? 13 : velocity.y - 30 * dt;
    const from = position.y;
    position.x = MathUtils.clamp(position.x + velocity.x * dt, -END, END);
    position.y += velocity.y * dt;
    const ledge = LEDGES.find(
      ([x, y, width]) => Math.abs(position.x - x) < width / 2 && from >= y && position.y <= y
    );
    velocity.isStanding = !!ledge;
    if (ledge) [position.y, velocity.y] = [ledge[1], 0];
    if (run) turnToward(body, run, 0.3, dt);
  });
  return <Character ref={ref} name="player" />;
}

function Guide({ screen = [0.5, 0.5], size = [0, 0], color, label }: GuideProps) {
  const percent = (share: number) => `${share * 100}%`;
  return (
    <div
      style={{
        position: 'absolute',
        left: percent(screen[0] - size[0] / 2),
        top: percent(screen[1] - size[1] / 2),
        width: percent(size[0]),
        height: percent(size[1]),
        outline: `2px dashed ${color}`,
        color,
        font: '700 12px/1.8 system-ui',
        textIndent: 6,
        pointerEvents: 'none',
      }}
    >
      {label}
    </div>
  );
}

interface GuideProps {
  screen?: readonly [number, number];
  size?: readonly [number, number];
  color: string;
  label: string;
}

function Game(props: ScreenComposerProps) {
  const player = useRef<Group>(null);
  const [looksAhead, setLooksAhead] = useState(true);
  const { screen, deadZone, hardLimit } = { ...ScreenComposerState.schema(), ...props };
  return (
    <Stage
      hint="A and D run, Space jumps. Small moves in the dead zone leave the camera still."
      panel={
        <Button active={looksAhead} onClick={() => setLooksAhead(!looksAhead)}>
          Lookahead
        </Button>
      }
      overlay={
        <>
          <Guide screen={screen} size={deadZone} color="#17406b" label="dead zone" />
          <Guide screen={screen} size={hardLimit} color="#c2372b" label="hard limit" />
        </>
      }
    >
      <Daylight />
      <Level />
      <Runner ref={player} />
      <CameraRenderer target={player}>
        <VirtualCamera fov={35} rotation={[-0.1, 0, 0]}>
          <FollowRig offset={[0, 2.4, 24]} />
          <ScreenComposer {...props} lookahead={looksAhead ? props.lookahead : 0} />
        </VirtualCamera>
      </CameraRenderer>
    </Stage>
  );
}

export default {
  title: 'Direction/Side-scroller',
  component: ScreenComposer,
} satisfies Meta<typeof ScreenComposer>;

/** The camera slides only when the runner pushes at the dead zone, and looks ahead of a run. */
export const SideScroller: StoryObj<typeof ScreenComposer> = {
  args: {
    mode: 'move',
    screen: [0.5, 0.58],
    deadZone: [0.16, 0.36],
    hardLimit: [0.7, 0.6],
    halfLife: 0.2,
    lookahead: [1.1, 0],
    offset: [0, 1, 0],
  },
  render: (args) => <Game {...args} />,
};
