import { useFrame } from '@react-three/fiber';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { AutoDirector, CameraRenderer, VirtualCamera, type AutoDirectorProps } from 'koota-camera';
import { useRef, useState, type RefObject } from 'react';
import { Vector3, type Group, type Mesh } from 'three';
import { Button, Daylight, Stage } from '../shared';
import { Hud } from '../showcase/hud';
import { Model } from '../showcase/model';
import { only, slider } from '../tune/controls';
import { CARS, ground, placeCar, RACE_SECONDS, scenery, STANDS } from './circuit';
import { Scrubber } from './scrubber';

interface CarsProps {
  time: RefObject<number>;
  slider: RefObject<HTMLInputElement | null>;
  isPlaying: boolean;
  /** Receives the red car's driver. */
  driver: RefObject<Group | null>;
}

function Cars({ time, slider, isPlaying, driver }: CarsProps) {
  const cars = useRef<Group>(null!);
  useFrame((_, dt) => {
    if (isPlaying) time.current = (time.current + Math.min(dt, 0.1)) % RACE_SECONDS;
    if (slider.current) slider.current.value = String(time.current);
    cars.current.children.forEach((car, i) => placeCar(car, i, time.current));
  });
  return (
    <group ref={cars}>
      {CARS.map((build, i) => (
        <Model key={i} build={build}>
          {i === 0 && <group ref={driver} name="driver" position-y={0.6} />}
        </Model>
      ))}
    </group>
  );
}

const here = new Vector3();

function Replay({ hold }: AutoDirectorProps) {
  const time = useRef(0);
  const slider = useRef<HTMLInputElement>(null);
  const driver = useRef<Group>(null);
  const blockers = useRef<Mesh>(null);
  const [isPlaying, setPlaying] = useState(true);
  const [live, setLive] = useState('');

  /** Of the cameras that see the car, the nearest. */
  function score(name: string, quality: number) {
    if (quality === 0) return 0;
    const [x, y, z] = STANDS.find((stand) => stand.name === name)!.position;
    return 1 / driver.current!.getWorldPosition(here).distanceTo({ x, y, z });
  }

  return (
    <Stage
      shadows="percentage"
      hint="The director cuts to the nearest camera that can see the red car. Drag the slider to scrub."
      panel={
        <>
          <Button onClick={() => setPlaying(!isPlaying)}>{isPlaying ? 'Pause' : 'Play'}</Button>
          <Scrubber
            ref={slider}
            label="Race time"
            max={RACE_SECONDS}
            onScrub={(seconds) => (time.current = seconds)}
          />
        </>
      }
      overlay={<Hud style={{ top: 12, right: 12 }}>{live}</Hud>}
    >
      <Daylight />
      <Model build={ground} castShadow={false} />
      <Model ref={blockers} name="scenery" build={scenery} />
      <Cars time={time} slider={slider} isPlaying={isPlaying} driver={driver} />
      <CameraRenderer target={driver} blend={{ duration: 0 }}>
        {STANDS.map((stand) => (
          <VirtualCamera
            key={stand.name}
            {...stand}
            lookAt={driver}
            onLive={() => setLive(stand.name)}
          />
        ))}
        <AutoDirector
          shots={STANDS.map(({ name }) => name)}
          colliders={blockers}
          hold={hold}
          score={score}
        />
      </CameraRenderer>
    </Stage>
  );
}

export default { title: 'Direction/Race replay', component: AutoDirector } satisfies Meta<
  typeof AutoDirector
>;

/** An `<AutoDirector>` chooses among five trackside cameras, as hills and the grandstand hide the car. */
export const RaceReplay: StoryObj<typeof AutoDirector> = {
  name: 'Race replay',
  args: { hold: 1.5 },
  argTypes: { hold: slider(0, 10, 0.1) },
  parameters: only('hold'),
  render: (args) => <Replay {...args} />,
};
