import { useFrame } from '@react-three/fiber';
import type { Meta, StoryObj } from '@storybook/react-vite';
import {
  CameraNoise,
  CameraRenderer,
  ChaseRig,
  RailRig,
  RailRigState,
  ScreenComposer,
  setOptions,
  ShotSequence,
  useCameraStatus,
  VirtualCamera,
  type CameraHandle,
  type SequenceHandle,
  type ShotSequenceProps,
} from 'koota-camera';
import { useRef, type RefObject } from 'react';
import type { Group } from 'three';
import { Button, Island, Player, Stage, SUMMIT } from '../shared';

const APPROACH = [
  [70, 4, 80],
  [20, 6, 55],
  [-28, 14, 30],
  [-30, 24, -10],
] as const;
const APPROACH_SECONDS = 7;

type Held<Value> = RefObject<Value | null>;

/** Ties the rail and the slider to the sequence's time, so that scrubbing moves them too. */
function Timekeeper(props: {
  sequence: Held<SequenceHandle>;
  rail: Held<CameraHandle>;
  slider: Held<HTMLInputElement>;
}) {
  const { sequence, rail, slider } = props;
  useFrame(() => {
    if (!sequence.current || !rail.current || !slider.current) return;
    const { time, duration } = sequence.current;
    setOptions(rail.current.entity, RailRigState, { progress: time / APPROACH_SECONDS });
    slider.current.setAttribute('max', `${duration}`);
    Object.assign(slider.current, { valueAsNumber: time });
  });
  return null;
}

function LiveShot() {
  return <span style={{ width: 70 }}>{useCameraStatus((status) => status.liveShot)}</span>;
}

function Film(props: ShotSequenceProps) {
  const player = useRef<Group>(null);
  const rail = useRef<CameraHandle>(null);
  const sequence = useRef<SequenceHandle>(null);
  const slider = useRef<HTMLInputElement>(null);
  return (
    <Stage
      shadows="percentage"
      hint="Drag the slider to scrub. After the end, or a skip, the orbit camera is yours."
      panel={
        <>
          <Button onClick={() => sequence.current?.play()}>Play</Button>
          <Button onClick={() => sequence.current?.pause()}>Pause</Button>
          <Button onClick={() => sequence.current?.skip()}>Skip</Button>
          <input
            ref={slider}
            type="range"
            aria-label="Time"
            step={0.01}
            style={{ width: 260, accentColor: '#ffcf5c' }}
            onChange={({ target }) => {
              sequence.current?.pause();
              sequence.current?.seek(target.valueAsNumber);
            }}
          />
          <LiveShot />
        </>
      }
    >
      <Island />
      <Player ref={player} />
      <CameraRenderer target={player} radius={12}>
        <VirtualCamera ref={rail} name="approach" lookAt={SUMMIT} fov={40}>
          <RailRig curve={APPROACH} />
        </VirtualCamera>
        <VirtualCamera name="overhead" position={[0, 60, 22]} lookAt={[0, 0, 0]} />
        <VirtualCamera name="face" fov={30}>
          <ChaseRig offset={[0.8, 1.9, -6]} />
          <ScreenComposer screen={[0.4, 0.42]} offset={[0, 1.5, 0]} halfLife={0} />
          <CameraNoise preset="handheld" />
        </VirtualCamera>
        <VirtualCamera name="follow">
          <ChaseRig offset={[0.8, 2, 5]} />
        </VirtualCamera>
        <ShotSequence {...props} ref={sequence} />
      </CameraRenderer>
      <Timekeeper sequence={sequence} rail={rail} slider={slider} />
    </Stage>
  );
}

export default {
  title: 'Direction/Cutscene',
  component: ShotSequence,
} satisfies Meta<typeof ShotSequence>;

/** A fly-in on a rail, a crane, a handheld close-up, and a hand-over to the player. */
export const Cutscene: StoryObj<typeof ShotSequence> = {
  args: {
    playing: true,
    loop: false,
    steps: [
      { shot: 'approach', hold: 5, blend: { duration: 0 } },
      { shot: 'overhead', hold: 1, blend: { duration: 2.5 } },
      { shot: 'face', hold: 3, blend: { duration: 0 } },
      { shot: 'follow', hold: 2, blend: { duration: 0 } },
    ],
  },
  render: (args) => <Film {...args} />,
};
