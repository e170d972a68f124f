import { useFrame } from '@react-three/fiber';
import type { Meta, StoryObj } from '@storybook/react-vite';
import {
  CameraRenderer,
  LockOnRig,
  useCameraHandle,
  VirtualCamera,
  type LockOnRigProps,
} from 'koota-camera';
import { useRef, useState, type RefObject } from 'react';
import { Vector3, type Group } from 'three';
import { Button, Character, Daylight, Stage } from '../shared';
import { slider, without } from '../tune/controls';
import { Arena, Block, turnToward, useKeys } from './parts';

type Body = RefObject<Group | null>;

const step = new Vector3();

function Sword() {
  return (
    <Block size={[0.06, 0.14, 1.3]} position={[0.42, 0.9, -0.7]} rotation-x={0.4} color="#e9f1f7" />
  );
}

function Hero({ ref, enemy }: { ref: Body; enemy: Body }) {
  const camera = useCameraHandle();
  const held = useKeys();
  useFrame((_, delta) => {
    const dt = Math.min(delta, 0.1);
    const { position, up } = ref.current!;
    step.set(held('KeyD') - held('KeyA'), 0, held('KeyS') - held('KeyW')).normalize();
    position.addScaledVector(step.applyAxisAngle(up, camera?.yaw ?? 0), 5 * dt).clampLength(0, 13);
    step.subVectors(enemy.current!.position, position);
    turnToward(ref.current!, step.x, step.z, dt);
  });
  return (
    <Character ref={ref} name="player" position={[0, 0, 3]}>
      <Sword />
    </Character>
  );
}

const LEAP_SECONDS = 1.3;

/** Circles the hero, and every `period` seconds leaps clean over. */
function Knight({
  ref,
  hero,
  period,
  x,
  color,
}: {
  ref: Body;
  hero: Body;
  period: number;
  x: number;
  color: string;
}) {
  const leap = useRef({ clock: 0, from: new Vector3(), to: new Vector3() });
  useFrame((_, delta) => {
    const dt = Math.min(delta, 0.1);
    const { position } = ref.current!;
    const { from, to } = leap.current;
    leap.current.clock += dt;
    const share = (leap.current.clock - period) / LEAP_SECONDS;
    step.subVectors(hero.current!.position, position).setY(0);
    turnToward(ref.current!, step.x, step.z, dt);
    if (share < 0) {
      const closing = (step.length() - 5) * dt;
      step.normalize();
      position.x += step.x * closing + step.z * dt * Math.sign(x);
      position.z += step.z * closing - step.x * dt * Math.sign(x);
      from.copy(position.clampLength(0, 13));
      to.copy(hero.current!.position).addScaledVector(step, 5).clampLength(0, 13);
    } else if (share < 1) position.lerpVectors(from, to, share).setY(16 * share * (1 - share));
    else {
      position.copy(to);
      leap.current.clock = 0;
    }
  });
  return (
    <Character ref={ref} name={color} color={color} position={[x, 0, -3]} scale={1.15}>
      <Sword />
    </Character>
  );
}

function Fight(props: LockOnRigProps) {
  const hero = useRef<Group>(null);
  const blue = useRef<Group>(null);
  const black = useRef<Group>(null);
  const [isBlue, setBlue] = useState(true);
  const enemy = isBlue ? blue : black;
  return (
    <Stage
      shadows="percentage"
      hint="WASD moves, and a drag looks aside. Run through your enemy, or wait for the leap: the camera swings and never flips."
      panel={[true, false].map((choice) => (
        <Button key={`${choice}`} active={isBlue === choice} onClick={() => setBlue(choice)}>
          {choice ? 'Blue' : 'Black'} knight
        </Button>
      ))}
    >
      <Daylight />
      <Arena radius={15} colors={['#c9cfd4', '#6c7f95']} />
      <Hero ref={hero} enemy={enemy} />
      <Knight ref={blue} hero={hero} period={4} x={2} color="#3f7fe8" />
      <Knight ref={black} hero={hero} period={7} x={-5} color="#30303a" />
      <CameraRenderer target={hero}>
        <VirtualCamera>
          <LockOnRig {...props} enemy={enemy} />
        </VirtualCamera>
      </CameraRenderer>
    </Stage>
  );
}

export default {
  title: 'Direction/Duel',
  component: LockOnRig,
} satisfies Meta<typeof LockOnRig>;

/** The hero and the chosen knight stay in frame, also when they cross. */
export const Duel: StoryObj<typeof LockOnRig> = {
  args: {
    offset: [2, 1.5, 5],
    radius: 1.2,
    padding: 0.1,
    halfLife: 0.2,
    turnSpeed: 3,
    lookRange: 0.6,
    distanceMax: 14,
  },
  argTypes: { padding: slider(0, 0.45, 0.01) },
  parameters: without('inheritHeading'),
  render: (args) => <Fight {...args} />,
};
