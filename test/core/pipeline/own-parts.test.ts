import { trait } from 'koota';
import {
  CameraConfinerState,
  CameraOrbit,
  defineModifier,
  defineRig,
  FirstPersonRigState,
  FollowRigState,
  FpsControlsState,
  getCameraHandle,
  Keyboard,
  orbitRig,
  OrbitRigState,
  setOptions,
  CameraShot,
} from 'koota-camera/core';
import { Box3, Object3D, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { captureWarnings, createScene, EXACT, expectNear } from '../../support/scene';

const CUT = { blend: { duration: 0 } };
const FRONT = { ...EXACT, theta: 0, phi: Math.PI / 2, radius: 10 };
const none = () => ({});

it('a rig that builds on the orbit has its gestures, its trait and the handle’s moves', async () => {
  const Raised = defineRig({
    ...orbitRig,
    id: 'raised',
    update(ctx, pose, options, orbit) {
      orbitRig.update(ctx, pose, options, orbit);
      pose.position.y += 1;
    },
  });
  const { addShot, step, input, camera } = createScene();
  const shot = addShot(CUT, Raised(FRONT));
  step(2);
  expectNear(camera.position, [0, 1, 10]);
  const moved = getCameraHandle(shot).dollyTo(4, { duration: 0.1 });
  step(10);
  expect(await moved).toBe('arrived');
  input({ isDragging: true, deltaX: 100 });
  step();
  expect(shot.get(CameraOrbit)!.theta).toBeCloseTo(-0.5, 9);
  expectNear(camera.position, [4 * Math.sin(-0.5), 1, 4 * Math.cos(0.5)]);
  expect(shot.has(OrbitRigState)).toBe(false);
});

it('an orbit rig that is taken off and put back before a frame goes on', () => {
  const { addShot, step, camera } = createScene();
  const shot = addShot(CUT, OrbitRigState(FRONT));
  step();
  shot.remove(OrbitRigState);
  shot.add(OrbitRigState({ ...FRONT, radius: 6 }));
  step(120);
  expectNear(camera.position, [0, 0, 6]);
});

it('poseOf gives an idle shot’s pose in this very frame', () => {
  const Copy = defineRig({
    id: 'copy',
    defaults: none,
    update: ({ view }, pose) =>
      void pose.position.copy(view.poseOf(view.findShot('idle')!).position),
  });
  const target = new Vector3();
  const { addShot, step, camera } = createScene();
  addShot({ name: 'idle', active: false, target }, FollowRigState({ offset: [0, 2, 0] }));
  addShot(CUT, Copy);
  step(3, 1 / 60, (frame) => (target.x = frame));
  expectNear(camera.position, [3, 2, 0], 1e-12);
});

it('two shots that ask for each other’s pose do not go round for ever', () => {
  const Beside = defineRig({
    id: 'beside',
    defaults: () => ({ of: '' }),
    update({ view }, pose, { of }) {
      pose.position.setX(view.poseOf(view.findShot(of)!).position.x + 1);
    },
  });
  const warnings = captureWarnings();
  const { addShot, step, camera } = createScene();
  addShot({ name: 'a' }, Beside({ of: 'b' }));
  addShot({ name: 'b', active: false }, Beside({ of: 'a' }));
  step();
  expect([camera.position.x, warnings]).toEqual([2, []]);
});

it('a part sees the last final pose, and how far a confiner moved its shot', () => {
  const seen: number[][] = [];
  const Watch = defineModifier({
    id: 'watch',
    defaults: none,
    update: ({ view, correction }) => void seen.push([view.pose.position.z, correction.z]),
  });
  const box = new Box3(new Vector3(-7, -7, -7), new Vector3(7, 7, 7));
  const { step } = createScene({ orbit: FRONT, traits: [Watch, CameraConfinerState({ box })] });
  step(2);
  expect(seen[1]).toEqual([7, -3]);
});

it.each([
  [false, -Math.SQRT1_2],
  [true, 0],
])('a stage that moves the camera with isAimed %s leaves it facing x = %d', (isAimed, x) => {
  const Slide = defineModifier({
    id: 'slide',
    defaults: none,
    update: (_ctx, pose) => void Object.assign(pose, { isAimed }).position.setX(10),
  });
  const { step, camera } = createScene({ orbit: FRONT, traits: [Slide] });
  step();
  expect(camera.getWorldDirection(new Vector3()).x).toBeCloseTo(x, 9);
});

it('a client gets the input while its shot is idle, and can stand in for its rig', () => {
  let dragged = 0;
  const Share = defineModifier({
    id: 'share',
    defaults: none,
    memory: (ctx) =>
      ctx.shareInput({ replacesRig: true, poll: () => void (dragged += ctx.input.lookX) }),
    dispose: (_ctx, _options, stop) => stop(),
  });
  const { addShot, step, input, orbit } = createScene({ orbit: FRONT });
  const shot = addShot({ ...CUT, active: false }, OrbitRigState(FRONT), Share);
  const drag = () => step(1, 1 / 60, () => input({ isDragging: true, deltaX: 100 }));
  drag();
  expect([dragged, orbit().theta]).toEqual([100, -0.5]);
  setOptions(shot, CameraShot, { active: true });
  step();
  drag();
  expect([dragged, shot.get(CameraOrbit)!.theta]).toEqual([200, 0]);
  shot.remove(Share);
  drag();
  expect([dragged, shot.get(CameraOrbit)!.theta]).toEqual([200, -0.5]);
});

it('a rig’s own heading is the handle’s, and is what the next shot inherits', () => {
  const Fixed = defineRig({
    id: 'fixed',
    defaults: none,
    update() {},
    heading: () => ({ yaw: 1, pitch: 0.25 }),
  });
  const { addShot, step, handle } = createScene();
  addShot(CUT, Fixed);
  step();
  expect([handle.yaw, handle.pitch]).toEqual([1, 0.25]);
  const next = addShot(CUT, FirstPersonRigState({ inheritHeading: true }));
  step();
  expect(next.get(FirstPersonRigState)).toMatchObject({ yaw: 1, pitch: 0.25 });
});

it('FpsControls walk the target along the eyes that any rig offers', () => {
  const eyes = { yaw: Math.PI / 2, pitch: 0, eyeHeight: 1, enabled: true, invertY: false };
  const Head = defineRig({ id: 'head', defaults: none, update() {}, eyes: () => eyes });
  const target = new Object3D();
  const { world, addShot, step, run } = createScene();
  addShot({ ...CUT, target }, Head, FpsControlsState);
  step();
  world.get(Keyboard)!.add('KeyW');
  run(1);
  expectNear(target.position, [-5, 0, 0]);
});

it('markChanged sends one event a frame, when the camera has been written', () => {
  const Gauge = trait({ value: 0 });
  const Mark = defineModifier({
    id: 'mark',
    defaults: none,
    update(ctx) {
      ctx.markChanged(Gauge);
      ctx.markChanged(Gauge);
    },
  });
  const { world, step, camera } = createScene({ orbit: FRONT, traits: [Gauge, Mark] });
  const seen: number[] = [];
  world.onChange(Gauge, () => seen.push(camera.position.z));
  step(2);
  expect(seen).toEqual([10, 10]);
});
