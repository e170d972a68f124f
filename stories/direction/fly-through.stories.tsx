import { Line } from '@react-three/drei';
import { useFrame } from '@react-three/fiber';
import type { Meta, StoryObj } from '@storybook/react-vite';
import {
  CameraRenderer,
  FreeControls,
  GuideRig,
  recordTake,
  TakeRig,
  TakeRigState,
  takeToClip,
  useCameraHandle,
  VirtualCamera,
  type CameraHandle,
  type Take,
  type TakeRecorder,
} from 'koota-camera';
import { useEffect, useMemo, useRef, useState, type RefObject } from 'react';
import { PerspectiveCamera, Scene, type Group, type Vector3 } from 'three';
import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js';
import { Button, Island, islandHeight, Stage } from '../shared';
import { Scrubber } from './scrubber';

const FOV = 60;

async function saveAsGltf(take: Take) {
  const camera = new PerspectiveCamera(FOV);
  camera.name = 'Flight';
  const options = { binary: true, animations: [takeToClip(take, camera.name)] };
  const file = await new GLTFExporter().parseAsync(new Scene().add(camera), options);
  const href = URL.createObjectURL(new Blob([file as ArrayBuffer]));
  Object.assign(document.createElement('a'), { href, download: 'flight.glb' }).click();
  URL.revokeObjectURL(href);
}

function stayAboveGround(_from: Vector3, to: Vector3) {
  to.y = Math.max(to.y, islandHeight(to.x, to.z) + 1, 1);
}

/** The path, drawn a little below itself so that it can be seen from on it. */
function Trail({ take }: { take: Take }) {
  const points = useMemo(() => [...takeToClip(take).tracks[0].values], [take]);
  return <Line points={points} position-y={-0.7} color="#ffcf5c" lineWidth={4} />;
}

/** Moves the slider along with the take, with no render. */
function Playhead({ slider }: { slider: RefObject<HTMLInputElement | null> }) {
  const camera = useCameraHandle();
  useFrame(() => {
    const time = camera?.world.queryFirst(TakeRigState)?.get(TakeRigState)?.time;
    if (slider.current && time !== undefined) slider.current.value = String(time);
  });
  return null;
}

function Flight() {
  const camera = useRef<CameraHandle>(null);
  const drone = useRef<Group>(null);
  const slider = useRef<HTMLInputElement>(null);
  const [recorder, setRecorder] = useState<TakeRecorder>();
  const [take, setTake] = useState<Take>();
  const [isWatching, setWatching] = useState(false);
  /** Undefined while the take plays by itself. */
  const [time, setTime] = useState<number>();
  useEffect(() => () => void recorder?.stop(), [recorder]);

  function watch(from?: number) {
    setWatching(true);
    setTime(from);
  }

  function record() {
    setTake(undefined);
    setRecorder(recordTake(camera.current!));
  }

  function stop() {
    setTake(recorder!.stop());
    setRecorder(undefined);
    watch();
  }

  return (
    <Stage
      shadows="percentage"
      hint={
        isWatching
          ? 'This is your take. Scrub it with the slider, or save it for Blender or a game engine.'
          : 'Press Record and fly. Drag to look, WASD flies, Space and C rise and sink, Q and E roll.'
      }
      panel={
        <>
          {isWatching ? (
            <Button onClick={() => setWatching(false)}>Fly</Button>
          ) : (
            <Button
              active={!!recorder}
              onClick={recorder ? stop : record}
              onMouseDown={(event) => event.preventDefault()}
            >
              {recorder ? 'Stop' : 'Record'}
            </Button>
          )}
          {take && (
            <>
              <Button active={isWatching && time === undefined} onClick={() => watch()}>
                Play
              </Button>
              <Scrubber ref={slider} label="Take time" max={take.duration} onScrub={watch} />
              <Button onClick={() => void saveAsGltf(take)}>Save as glTF</Button>
            </>
          )}
        </>
      }
    >
      <Island />
      {take && <Trail take={take} />}
      <group ref={drone} position={[0, 13, 42]} rotation-x={-0.25} />
      <FreeControls
        subject={drone}
        enabled={!isWatching}
        speed={10}
        halfLife={0.25}
        pointerLock={false}
        constrain={stayAboveGround}
      />
      <CameraRenderer ref={camera} fov={FOV} blend={{ duration: 0 }}>
        <VirtualCamera target={drone}>
          <GuideRig />
        </VirtualCamera>
        {take && isWatching && (
          <VirtualCamera priority={1}>
            <TakeRig take={take} time={time} loop />
            {time === undefined && <Playhead slider={slider} />}
          </VirtualCamera>
        )}
      </CameraRenderer>
    </Stage>
  );
}

export default { title: 'Direction/Fly-through', component: Flight } satisfies Meta<typeof Flight>;

/** `recordTake` records a flight, `<TakeRig>` plays and scrubs it, and `takeToClip` exports it. */
export const FlyThrough: StoryObj<typeof Flight> = { name: 'Fly-through' };
