import fc from 'fast-check';
import {
  CameraShot,
  ChaseRigState,
  FollowRigState,
  getCameraHandle,
  OrbitRigState,
  panBy,
  rotateBy,
  setOptions,
  type CameraHandle,
} from 'koota-camera/core';
import { Object3D, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { createScene } from '../../support/scene';
import { forwardOf } from './support';

const between = (min: number, max: number) =>
  fc.integer({ min: 0, max: 100 }).map((n) => min + ((max - min) * n) / 100);

const MOVES = ['rotateTo', 'rotateBy', 'dollyTo', 'panBy', 'flyTo', 'rise', 'reset'] as const;
const anAction = fc.record({
  kind: fc.constantFrom(...MOVES, 'toggle', 'toggle', 'toggle', 'swapRig', 'swapRig'),
  slot: fc.nat(2),
  amount: between(-1, 1),
  duration: fc.option(between(0.4, 1.5), { nil: undefined, freq: 3 }),
  /** Thirtieths of a second until the next. */
  wait: fc.integer({ min: 1, max: 20 }),
});
type Action = typeof anAction extends fc.Arbitrary<infer Value> ? Value : never;

const TARGET_VELOCITY = new Vector3(3, 0, -1);

const RIGS = [
  (slot: number) => OrbitRigState({ theta: slot / 2, phi: 1, radius: 12 }),
  (slot: number) => FollowRigState({ offset: [3 * slot, 6, 9] }),
  (slot: number) => ChaseRigState({ offset: [-2 * slot, 4, 14] }),
];

function move(handle: CameraHandle, { kind, amount, duration }: Action) {
  const options = { duration };
  const goal = { position: [9 * amount, 8, 14], target: [4 * amount, 0, -amount] } as const;
  if (kind === 'rotateTo') void handle.rotateTo(amount, 1 + amount / 3, options);
  if (kind === 'rotateBy') void rotateBy(handle, amount / 2, 0, options);
  if (kind === 'dollyTo') void handle.dollyTo(14 + 6 * amount, options);
  if (kind === 'panBy') void panBy(handle, 3 * amount, amount, options);
  if (kind === 'flyTo') void handle.flyTo(goal, options);
  if (kind === 'rise') void handle.flyTo(goal, { duration, path: 'rise' });
  if (kind === 'reset') void handle.reset(options);
}

/** The camera's place, and a point ahead of it, in each frame. */
function play(actions: Action[], hz: number) {
  const view = { target: new Object3D() };
  const { camera, handle, addShot, step, destroy } = createScene({ view, orbit: { theta: -0.5 } });
  const shots = [0, 1, 2].map((slot) => {
    const options = { active: false, blend: { duration: 0.5 + slot / 4 } };
    return {
      name: `shot ${slot}`,
      entity: addShot({ ...options, name: `shot ${slot}` }, RIGS[slot](slot)),
      rig: slot,
    };
  });
  const [places, aims]: Vector3[][] = [[], []];
  const wait = (thirtieths: number) => {
    for (let frame = 0; frame < (thirtieths * hz) / 30; frame++) {
      view.target.position.addScaledVector(TARGET_VELOCITY, 1 / hz);
      step(1, 1 / hz);
      places.push(camera.position.clone());
      aims.push(forwardOf(camera).multiplyScalar(10));
    }
  };
  wait(2);
  for (const action of actions) {
    const shot = shots[action.slot];
    const { entity } = shot;
    const live = shots.find(({ name }) => name === handle.getState().liveShot);
    if (action.kind === 'toggle') {
      setOptions(entity, CameraShot, { active: !entity.get(CameraShot)!.active });
    } else if (action.kind === 'swapRig') {
      entity.remove([OrbitRigState, FollowRigState, ChaseRigState][shot.rig]);
      shot.rig = (shot.rig + 1) % RIGS.length;
      entity.add(RIGS[shot.rig](action.slot));
    } else if (!live) move(handle, action);
    else if (live.rig === 0) move(getCameraHandle(live.entity), action);
    wait(action.wait);
  }
  wait(45);
  destroy();
  return [places, aims];
}

/**
 * The largest change of velocity, in units a second, that the acceleration around it does not
 * explain. A break shows in one frame or two, and a hard but smooth start in all that follow.
 */
function largestBreak(path: Vector3[], hz: number) {
  const steps = path.slice(1).map((place, i) => place.clone().sub(path[i]));
  const changes = steps.slice(1).map((step, i) => step.distanceTo(steps[i]) * hz);
  const spikes = changes
    .slice(2, -2)
    .map((change, i) => change - 2 * Math.max(changes[i], changes[i + 4]));
  return Math.max(...spikes);
}

function expectSmoothAtAnyRate(actions: Action[], largestGap: number) {
  const [slow, fast] = [play(actions, 30), play(actions, 240)];
  for (const which of [0, 1]) {
    // The camera travels at 10 to 100 units a second. The end of an easing is a step of up to
    // an eighth of a pixel, which at 240 Hz reads as 1 a second for each value that ends.
    expect(largestBreak(fast[which], 240)).toBeLessThan(2);
    const gaps = slow[which].map((point, i) => point.distanceTo(fast[which][8 * i + 7]));
    expect(Math.max(...gaps)).toBeLessThan(largestGap);
  }
}

it('under any moves, blends, interruptions and rig swaps, velocity has no break at any frame rate', () => {
  const property = fc.property(fc.array(anAction, { maxLength: 14, size: 'max' }), (actions) =>
    // A swapped rig leaves the speed of its last frames, so that is not exact.
    expectSmoothAtAnyRate(actions, 0.04)
  );
  fc.assert(property, { seed: 14, numRuns: 70 });
});

const act = (kind: Action['kind'], slot: number, wait: number, more = {}): Action => ({
  kind,
  slot,
  wait,
  amount: 0,
  duration: undefined,
  ...more,
});

it.each([
  ['a rig is swapped a frame after its shot comes on', [act('toggle', 1, 1), act('swapRig', 1, 1)]],
  [
    'a rig is swapped in two frames running',
    [act('toggle', 1, 21), act('swapRig', 1, 1), act('swapRig', 1, 1)],
  ],
  [
    'a rig is swapped just after its move ends',
    [
      act('toggle', 0, 20),
      act('rotateTo', 0, 14, { amount: -0.74, duration: 0.46 }),
      act('swapRig', 0, 1),
    ],
  ],
  [
    'the heights of an arc’s ends cross',
    [act('rotateTo', 0, 16, { amount: 0.9, duration: 0.72 }), act('toggle', 1, 1)],
  ],
])('is smooth, and the same at 30 and 240 Hz, when %s', (_, actions) => {
  expectSmoothAtAnyRate(actions, 0.01);
});
