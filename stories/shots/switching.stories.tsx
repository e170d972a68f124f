import type { Meta, StoryObj } from '@storybook/react-vite';
import {
  CameraRenderer,
  ChaseRig,
  FollowRig,
  OrbitRig,
  useCameraHandle,
  useCameraStatus,
  VirtualCamera,
  type Behavior,
  type BlendOptions,
  type CameraHandle,
} from 'koota-camera';
import { useMemo, useRef, useState } from 'react';
import type { Group } from 'three';
import { Plane } from '../rigs/plane';
import { Button, Island, Player, Stage, SUMMIT } from '../shared';
import { slider } from '../tune/controls';
import { BLEND_FIELDS } from '../tune/defaults';

export default { title: 'Shots/Switching' } satisfies Meta;

const SHOTS = ['main', 'portrait', 'overhead', 'summit', 'plane'];

function Status() {
  const text = useCameraStatus(({ liveShot, isBlending }) => (isBlending ? `→ ${liveShot}` : ''));
  return <output>{text}</output>;
}

function SwitchingScene(blend: BlendOptions) {
  const player = useRef<Group>(null);
  const plane = useRef<Group>(null);
  const [shot, setShot] = useState('main');
  const named = (name: string) => ({ name, active: name === shot });
  return (
    <Stage
      shadows="percentage"
      hint="Pick a shot, and another before it arrives. Drag in main and portrait"
      panel={
        <>
          {SHOTS.map((name) => (
            <Button key={name} active={name === shot} onClick={() => setShot(name)}>
              {name}
            </Button>
          ))}
          <Status />
        </>
      }
    >
      <Island />
      <Player ref={player} />
      <Plane ref={plane} />
      <CameraRenderer target={player} offset={[0, 1.2, 0]} phi={1.15} radius={22} blend={blend}>
        <VirtualCamera {...named('portrait')} fov={35}>
          <OrbitRig offset={[0, 1.2, 0]} phi={1.25} radius={5} autoRotate />
        </VirtualCamera>
        <VirtualCamera {...named('overhead')} lookAt={player} positionHalfLife={0.3}>
          <FollowRig offset={[0, 24, 2]} />
        </VirtualCamera>
        <VirtualCamera
          {...named('summit')}
          position={[SUMMIT[0], SUMMIT[1] + 12, SUMMIT[2]]}
          lookAt={player}
          fov={20}
        />
        <VirtualCamera {...named('plane')} target={plane} fov={70} rotationHalfLife={0.1}>
          <ChaseRig bank={false} />
        </VirtualCamera>
      </CameraRenderer>
    </Stage>
  );
}

/** Five shots. `'auto'` arcs round the walker, where both shots look at the walker. */
export const Buttons: StoryObj<BlendOptions> = {
  args: { duration: 1.5 },
  argTypes: {
    duration: { ...BLEND_FIELDS.duration, ...slider(0, 5, 0.1) },
    ease: {
      ...BLEND_FIELDS.ease,
      control: 'inline-radio',
      options: ['linear', 'easeIn', 'easeOut', 'easeInOut'],
    },
    path: { ...BLEND_FIELDS.path, control: 'inline-radio', options: ['auto', 'linear'] },
    aim: { ...BLEND_FIELDS.aim, control: 'inline-radio', options: ['auto', 'slide'] },
    freeze: { ...BLEND_FIELDS.freeze, control: 'boolean' },
  },
  render: (args) => <SwitchingScene {...args} />,
};

const BEHAVIORS: Record<string, Behavior> = {
  swell: { update: ({ time }, pose) => void (pose.position.y += 1.5 * Math.sin(1.5 * time)) },
  /** Backs away while it narrows the lens, so that the subject stays the same size. */
  vertigo: {
    update({ time }, pose) {
      if (!pose.lookAt) return;
      const stretch = 2 ** Math.sin(time);
      pose.position.sub(pose.lookAt).multiplyScalar(stretch).add(pose.lookAt);
      pose.fovY = 2 * Math.atan(Math.tan(pose.fovY / 2) / stretch);
    },
  },
};

/** Kicks back and up, and returns within half a second. */
function recoil(camera: CameraHandle) {
  let age = 0;
  camera.addAction({
    damped: false,
    update({ dt }) {
      age += dt;
      const kick = Math.sin(Math.PI * Math.sqrt(Math.min(age / 0.5, 1))) ** 2;
      return { position: [0, 0, 0.8 * kick], rotation: [0.06 * kick, 0, 0], fovY: 0.05 * kick };
    },
    isDone: () => age >= 0.5,
  });
}

function PipelineScene() {
  const player = useRef<Group>(null);
  const camera = useCameraHandle();
  const [isOn, setOn] = useState<Record<string, boolean>>({ swell: true });
  const behaviors = useMemo(
    () => Object.fromEntries(Object.entries(BEHAVIORS).filter(([key]) => isOn[key])),
    [isOn]
  );
  return (
    <Stage
      shadows="percentage"
      hint="Switch the behaviors, and fire: quick shots add up, and leave no drift. Drag to orbit"
      panel={
        <>
          {Object.keys(BEHAVIORS).map((key) => (
            <Button
              key={key}
              active={!!isOn[key]}
              onClick={() => setOn({ ...isOn, [key]: !isOn[key] })}
            >
              {key}
            </Button>
          ))}
          <Button onClick={() => camera && recoil(camera)}>Fire</Button>
        </>
      }
    >
      <Island />
      <Player ref={player} speed={1} />
      <CameraRenderer
        target={player}
        offset={[0, 1.2, 0]}
        phi={1.15}
        radius={10}
        behaviors={behaviors}
      />
    </Stage>
  );
}

/** Behaviors last, and are held by key. Actions are short offsets that remove themselves. */
export const BehaviorsAndActions: StoryObj = { render: () => <PipelineScene /> };
