import { useFrame, useThree } from '@react-three/fiber';
import type { Meta, StoryObj } from '@storybook/react-vite';
import {
  CameraConfiner,
  CameraRenderer,
  FollowRig,
  inputId,
  isHeld,
  useCameraHandle,
  VirtualCamera,
  type CameraConfinerProps,
} from 'koota-camera';
import { useRef, useState, type ReactNode, type RefObject } from 'react';
import { Shape, Vector2, Vector3, type Group } from 'three';
import { Button, createRandom, Stage } from '../shared';
import { without } from '../tune/controls';

// prettier-ignore
const OUTLINE: [number, number][] = [
  [0, 0], [60, 0], [60, 34], [36, 34], [36, 16], [26, 16], [22, 30], [0, 30],
];
// prettier-ignore
const TOUR = [[9, 4], [2, 2], [3, 27], [20, 27], [24, 14], [38, 14], [38, 31], [58, 31], [57, 2]];
const LEVEL = new Shape(OUTLINE.map((point) => new Vector2(...point)));

function isInLevel(x: number, y: number) {
  const crossed = OUTLINE.filter(([ax, ay], i) => {
    const [bx, by] = OUTLINE[(i + 1) % OUTLINE.length];
    return ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay);
  });
  return crossed.length % 2 === 1;
}

const random = createRandom(8);
const BUBBLES = Array.from({ length: 170 }, () => [random() * 60, random() * 34, random()]).filter(
  ([x, y]) => isInLevel(x, y)
);
const WEEDS = Array.from({ length: 46 }, () => [0.5 + random() * 59, 1 + random() * 3]);
const step = new Vector3();

function Fish({ ref }: { ref: RefObject<Group | null> }) {
  const camera = useCameraHandle();
  const progress = useRef({ stop: 1, isSteered: false });
  useFrame((_, dt) => {
    if (!ref.current || !camera) return;
    const { position, scale } = ref.current;
    const key = (code: string) => Number(isHeld(camera.world, inputId.keyboard(code)));
    step.set(key('KeyD') - key('KeyA'), key('KeyW') - key('KeyS'), 0);
    if (step.lengthSq() > 0) progress.current.isSteered = true;
    else if (!progress.current.isSteered) {
      const [x, y] = TOUR[progress.current.stop % TOUR.length];
      if (step.set(x, y, 0).sub(position).length() < 0.7) progress.current.stop++;
    }
    step.setLength(7 * Math.min(dt, 0.1));
    if (isInLevel(position.x + step.x + Math.sign(step.x), position.y)) position.x += step.x;
    if (isInLevel(position.x, position.y + step.y + Math.sign(step.y) / 2)) position.y += step.y;
    if (step.x) scale.x = Math.sign(step.x);
  });
  return (
    <group ref={ref} name="player" position={[TOUR[0][0], TOUR[0][1], 0]}>
      <mesh scale-y={0.62}>
        <circleGeometry args={[0.6, 24]} />
        <meshBasicMaterial color="#ffb03b" />
      </mesh>
      <mesh position={[-0.75, 0, -0.1]}>
        <circleGeometry args={[0.4, 3]} />
        <meshBasicMaterial color="#f2762e" />
      </mesh>
      <mesh position={[0.3, 0.08, 0.1]}>
        <circleGeometry args={[0.07, 12]} />
        <meshBasicMaterial color="#14303f" />
      </mesh>
    </group>
  );
}

function Grotto(props: CameraConfinerProps) {
  const fish = useRef<Group>(null);
  const [isOn, setOn] = useState(true);
  return (
    <Stage
      orthographic
      camera={{ zoom: 50, position: [0, 0, 10] }}
      hint="WASD swims. The dark outside of the U-shaped level stays off screen."
      panel={
        <Button active={isOn} onClick={() => setOn(!isOn)}>
          Confiner
        </Button>
      }
    >
      <color attach="background" args={['#1a1423']} />
      <mesh position-z={-3}>
        <shapeGeometry args={[LEVEL]} />
        <meshBasicMaterial color="#17708f" />
      </mesh>
      {BUBBLES.map(([x, y, size], i) => (
        <mesh key={i} position={[x, y, -2]} scale={0.08 + size * 0.3}>
          <ringGeometry args={[0.8, 1, 20]} />
          <meshBasicMaterial color="#6cc3d5" />
        </mesh>
      ))}
      {WEEDS.map(([x, height], i) => (
        <mesh key={i} position={[x, height / 2, -1.5]} scale={[0.3, height / 2, 1]}>
          <circleGeometry args={[1, 10]} />
          <meshBasicMaterial color={i % 2 ? '#2fa37c' : '#58c28a'} />
        </mesh>
      ))}
      {OUTLINE.map(([ax, ay], i) => {
        const [bx, by] = OUTLINE[(i + 1) % OUTLINE.length];
        const turn = Math.atan2(by - ay, bx - ax);
        return (
          <mesh key={i} position={[(ax + bx) / 2, (ay + by) / 2, -1]} rotation-z={turn}>
            <planeGeometry args={[Math.hypot(bx - ax, by - ay) + 0.8, 0.8]} />
            <meshBasicMaterial color="#e8cf9a" />
          </mesh>
        );
      })}
      <Fish ref={fish} />
      <CameraRenderer target={fish}>
        <SideView>{isOn && <CameraConfiner polygon={OUTLINE} {...props} />}</SideView>
      </CameraRenderer>
    </Stage>
  );
}

/** At most 18 by 12 units, whatever the window. */
function SideView({ children }: { children: ReactNode }) {
  const zoom = useThree(({ size }) => Math.max(size.width / 18, size.height / 12, 1));
  return (
    <VirtualCamera name="side" zoom={zoom} positionHalfLife={0.12}>
      <FollowRig />
      {children}
    </VirtualCamera>
  );
}

export default { title: 'Collision/Camera confiner', component: CameraConfiner } satisfies Meta<
  typeof CameraConfiner
>;

/** A 2D level with a concave boundary. */
export const ConcaveLevel: StoryObj<typeof CameraConfiner> = {
  args: { keep: 'view' },
  parameters: without('plane'),
  render: (args) => <Grotto {...args} />,
};
