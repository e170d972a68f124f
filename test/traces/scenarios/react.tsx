import { useFrame } from '@react-three/fiber';
import {
  CameraCollision,
  CameraRenderer,
  ChaseRig,
  FollowRig,
  FpsControls,
  OrbitRig,
  ScreenComposer,
  ShotSequence,
  useCameraStatus,
  VirtualCamera,
  type CameraHandle,
} from 'koota-camera';
import { act, createRef, type ReactNode, type Ref } from 'react';
import { Object3D } from 'three';
import { onTestFinished } from 'vitest';
import { renderCanvas } from '../../support/canvas';
import { fakeGamepads } from '../../support/controls';
import { box, perspective, type Scenario, type Stage } from '../stage';
import { addMoves, addShake, BOTH } from './common';

function StatusReader({ onRender }: { onRender(status: string): void }) {
  const status = useCameraStatus(({ liveShot, isMoving, isDragging, isBlending }) =>
    [liveShot, +isMoving, +isDragging, +isBlending].join()
  );
  onRender(status);
  return null;
}

/** Renders `tree`, and adds an action for each prop that renders it with another of its values. */
async function mount(
  stage: Stage,
  choices: Record<string, readonly unknown[]>,
  tree: (props, ref: Ref<CameraHandle>) => ReactNode,
  { demand = false, strict = false } = {}
) {
  const animation = fakeGamepads();
  // R3F's loop is shared by all canvases, and asks for no frame until its last one has run.
  onTestFinished(animation.tick);
  const ref = createRef<CameraHandle>();
  const props = Object.fromEntries(Object.entries(choices).map(([key, [first]]) => [key, first]));
  let [status, logged] = ['', ''];
  const element = () => (
    <>
      {tree(props, ref)}
      <StatusReader onRender={(now) => (status = now)} />
    </>
  );
  const config = { camera: perspective(), frameloop: demand ? 'demand' : 'never', strict };
  const root = await renderCanvas(element(), config);

  stage.cameras.push(root.camera);
  stage.canvas = root.canvas;
  stage.around = (run) => void act(() => void run());
  stage.runFrame = (dt) => {
    if (demand) {
      root.state().clock.getDelta = () => dt;
      act(animation.tick);
    } else root.step(1, dt);
    if (status !== logged) stage.log(`status(${(logged = status)})`);
  };
  if (demand) stage.gauges['frames drawn'] = () => root.gl.draws;
  for (const [key, values] of Object.entries(choices)) {
    const run = () => {
      props[key] = stage.random.pick(values.filter((value) => value !== props[key]));
      return root.render(element());
    };
    stage.actions({ [`render ${key}`]: run });
  }
  return stage.listen('v0', ref.current!);
}

const QUICK = { duration: 0.25 };
const HIGH = [9, 12, 5] as const;
const STEPS = [
  { shot: 'high', hold: 0.3 },
  { shot: 'chase', hold: 0.3 },
];

export const REACT_SCENARIOS: Record<string, Scenario> = {
  'react-orbit': {
    devices: ['mouse', 'touch', 'keys'],
    async setup(stage) {
      const events = stage.viewEvents('v0');
      const choices = { radius: [12, 25], fov: [undefined, 45], snapBack: BOTH, theta: [0, 2] };
      const tree = (props, ref) => <CameraRenderer ref={ref} {...events} {...props} />;
      addMoves(stage, await mount(stage, choices, tree, { strict: true }));
    },
  },

  'react-shots': {
    devices: ['mouse'],
    async setup(stage) {
      const events = stage.viewEvents('v0');
      const rigEvents = stage.gestureEvents('rig');
      const walls = [box([40, 14, 1], 0, 5, 8)];
      // Moved in `useFrame`, so a camera that ran too early would be a frame behind.
      const hero = new Object3D();
      function Hero() {
        useFrame(() => void hero.copy(stage.player, false));
        return null;
      }
      const choices = { aim: [false, true], chase: [false, true], composer: BOTH };
      await mount(stage, choices, ({ aim, chase, composer }, ref) => (
        <>
          <CameraRenderer ref={ref} target={hero} blend={QUICK} {...events}>
            <CameraCollision colliders={walls} />
            <VirtualCamera name="aim" active={aim} priority={1} fov={40}>
              <OrbitRig radius={6} inheritHeading {...rigEvents} />
            </VirtualCamera>
            {chase && (
              <VirtualCamera name="chase" onLive={() => stage.log('chase.onLive')}>
                <ChaseRig />
                {composer && <ScreenComposer lookahead={0.2} />}
              </VirtualCamera>
            )}
          </CameraRenderer>
          <Hero />
        </>
      ));
    },
  },

  'react-demand-orbit': {
    devices: ['mouse', 'touch', 'keys'],
    async setup(stage) {
      const events = stage.viewEvents('v0');
      const tree = (props, ref) => (
        <CameraRenderer ref={ref} halfLife={0.01} snapBackHalfLife={0.01} {...events} {...props} />
      );
      await mount(stage, { radius: [12, 25] }, tree, { demand: true });
    },
  },

  'react-demand-moves': {
    devices: [],
    async setup(stage) {
      const events = stage.viewEvents('v0');
      const tree = ({ fov }, ref) => (
        <CameraRenderer ref={ref} halfLife={0.01} fov={fov} {...events} />
      );
      const handle = await mount(stage, { fov: [50, 70] }, tree, { demand: true });
      addMoves(stage, handle);
      addShake(stage, handle);
    },
  },

  'react-demand-blends': {
    devices: [],
    async setup(stage) {
      const events = stage.viewEvents('v0');
      const tree = ({ high }, ref) => (
        <CameraRenderer ref={ref} blend={QUICK} {...events}>
          <VirtualCamera name="high" active={high} position={HIGH} />
        </CameraRenderer>
      );
      await mount(stage, { high: BOTH }, tree, { demand: true });
    },
  },

  'react-demand-actions': {
    devices: [],
    async setup(stage) {
      const events = stage.viewEvents('v0');
      const tree = (_props, ref) => <CameraRenderer ref={ref} {...events} />;
      const handle = await mount(stage, {}, tree, { demand: true });
      stage.edits({
        // It does nothing at first, so only being alive keeps the frames coming.
        'late kick'() {
          let age = 0;
          handle.addAction({
            update: (ctx) => ({ position: [Math.max((age += ctx.dt) - 0.05, 0), 0, 0] }),
            isDone: () => age > 0.13,
          });
        },
      });
    },
  },

  'react-demand-sequence': {
    devices: [],
    async setup(stage) {
      const events = stage.viewEvents('v0');
      const tree = ({ playing }, ref) => (
        <CameraRenderer ref={ref} target={stage.player} blend={QUICK} {...events}>
          <VirtualCamera name="high" position={HIGH} lookAt={stage.enemy} />
          <VirtualCamera name="chase">
            <FollowRig />
          </VirtualCamera>
          <ShotSequence steps={STEPS} playing={playing} onEnd={() => stage.log('sequence.onEnd')} />
        </CameraRenderer>
      );
      await mount(stage, { playing: BOTH }, tree, { demand: true });
    },
  },

  'react-demand-controls': {
    devices: ['keys', 'keys', 'mouse'],
    codes: ['KeyW', 'KeyA', 'KeyD'],
    async setup(stage) {
      const events = stage.viewEvents('v0');
      const tree = ({ speed }, ref) => (
        <CameraRenderer ref={ref} {...events}>
          <VirtualCamera name="walk" position={HIGH}>
            <FpsControls speed={speed} gamepad={false} />
          </VirtualCamera>
        </CameraRenderer>
      );
      await mount(stage, { speed: [5, 9] }, tree, { demand: true });
    },
  },
};
