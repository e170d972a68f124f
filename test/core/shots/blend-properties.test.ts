import fc from 'fast-check';
import type { Entity } from 'koota';
import {
  CameraShot,
  ChaseRigState,
  ElasticRigState,
  FirstPersonRigState,
  FollowRigState,
  getCameraPose,
  OrbitRigState,
  setOptions,
} from 'koota-camera/core';
import { Object3D } from 'three';
import { expect, it } from 'vitest';
import { findBoundShot } from '../../../src/core/bind/get-runtime';
import { createBlendScene, offCentre, tiltOf, yawPitch } from './support';

const between = (min: number, max: number) =>
  fc.integer({ min: 0, max: 1000 }).map((n) => min + ((max - min) * n) / 1000);
const point = fc.tuple(between(-6, 6), between(-6, 6), between(-6, 6));

const setting = fc.record({
  kind: fc.nat(6),
  at: point,
  yaw: between(-7, 7),
  pitch: between(-1.5, 1.5),
  fov: between(20, 90),
  inheritHeading: fc.boolean(),
  ease: fc.constantFrom('linear', 'easeIn', 'easeOut', 'easeInOut'),
  path: fc.constantFrom('auto', 'auto', 'linear'),
});
type Setting = typeof setting extends fc.Arbitrary<infer Value> ? Value : never;

/** A level shot of each kind, within about 10 units of the target. */
function traitsOf(
  { kind, at, yaw, pitch, fov, inheritHeading, ease, path }: Setting,
  target: Object3D
) {
  const options = { fov, blend: { ease, path } };
  const rotation = yawPitch(yaw, pitch);
  const orbit = { theta: yaw, phi: Math.PI / 2 + pitch, radius: 8, inheritHeading };
  return [
    [{ ...options, position: at, rotation }],
    [{ ...options, position: [at[0], at[1], 9], lookAt: target }],
    [options, OrbitRigState({ ...orbit, shoulder: [0.5, 0, 0] })],
    [options, FirstPersonRigState({ yaw, pitch, inheritHeading })],
    [options, ChaseRigState],
    [{ ...options, rotation, positionHalfLife: 0.2 }, FollowRigState({ offset: at })],
    [{ ...options, lookAt: target }, ElasticRigState],
  ][kind] as [object];
}

const change = fc.record({
  slot: fc.nat(5),
  action: fc.constantFrom('toggle', 'toggle', 'toggle', 'rank', 'remount'),
  priority: fc.nat(2),
  // A blend of a single frame would look like a spike.
  frames: fc.oneof(fc.nat(8), fc.nat(50)).map((n) => 3 * n),
});

/** A jump is a step that is far longer than both the one before and the one after. */
const largestSpike = (steps: number[]) =>
  steps
    .slice(1, -1)
    .reduce((most, step, i) => Math.max(most, step - 2 * Math.max(steps[i], steps[i + 2])), 0);

it('no sequence of activations, priorities and unmounts jumps, tilts, piles up or gets stuck', () => {
  const DT = 1 / 240;
  const settings = fc.array(setting, { minLength: 6, maxLength: 6 });
  const changes = fc.array(change, { maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(settings, changes, (slots, script) => {
      const target = new Object3D();
      const { camera, entity, addShot, step, destroy } = createBlendScene({
        view: { target },
        orbit: { radius: 10 },
      });
      const shots = new Map<number, Entity>();
      const last = camera.clone();
      const steps = { position: [0], turn: [0], fov: [0] };
      const worst = { tilt: 0, layers: 0 };
      let time = 0;
      const play = (frames: number) => {
        for (let i = 0; i < frames; i++) {
          time += DT;
          target.position.set(2 * Math.sin(time), 0, 2 * Math.cos(time) - 2);
          target.rotation.y = time;
          last.copy(camera);
          step(1, DT);
          const layers = findBoundShot(entity, '').view.stack.layers.length;
          steps.position.push(camera.position.distanceTo(last.position));
          steps.turn.push(camera.quaternion.angleTo(last.quaternion));
          steps.fov.push(Math.abs(camera.fov - last.fov));
          worst.tilt = Math.max(worst.tilt, tiltOf(camera));
          worst.layers = Math.max(worst.layers, layers);
        }
      };
      try {
        step();
        for (const { slot, action, priority, frames } of script) {
          const shot = shots.get(slot);
          if (!shot) shots.set(slot, addShot(...traitsOf(slots[slot], target)));
          else if (action === 'rank') setOptions(shot, CameraShot, { priority });
          else if (action === 'toggle') {
            setOptions(shot, CameraShot, { active: !shot.get(CameraShot)!.active });
          } else if (shots.delete(slot)) shot.destroy();
          play(frames);
        }
        play(241);
        // A 1 s blend peaks at twice its mean pace: half a turn on an arm of 10 is 0.26 units and
        // 0.026 radians a frame. Blends that overlap add up, so four times that is allowed;
        // and six for the turn, as a straight path swings faster to follow a subject that it passes.
        const paces = { position: 0.26, turn: 0.026, fov: (2 * 70) / 240 };
        for (const key of ['position', 'turn', 'fov'] as const) {
          expect(Math.max(...steps[key]), key).toBeLessThan((key === 'turn' ? 6 : 4) * paces[key]);
          expect(largestSpike(steps[key]), key).toBeLessThan(paces[key] / 10);
        }
        expect(worst.tilt).toBeLessThan(1e-6);
        expect(worst.layers).toBeLessThanOrEqual(8);

        const { live, stack, frame } = findBoundShot(entity, '').view;
        expect(stack.layers.slice(1)).toEqual([]);
        expect(camera.position).toEqual(live.pose.position);
        expect(live.frame).toBe(frame);
      } finally {
        destroy();
      }
    }),
    { seed: 3, numRuns: 100, endOnFailure: true }
  );
});

it('a return to a shot whose layer was merged away still ends on that shot', () => {
  const { addShot, step, camera } = createBlendScene({ view: { blend: { duration: 100 } } });
  const position = { x: 1, y: 0, z: 0 };
  const home = addShot({ position });
  step();
  // Each visit is far shorter than the last, so all are still on their way back, over home's layer.
  for (let visit = 0; visit < 9; visit++) {
    const away = addShot({ position: [0, visit, 0] });
    step(1, 0.1 / 4 ** visit);
    away.destroy();
    step(1, 1e-8);
  }
  position.x = 2;
  step(1100, 0.1);
  expect([camera.position.x, getCameraPose(home).position.x]).toEqual([2, 2]);
});

it('an arc keeps in frame a subject that both ends see', () => {
  const end = fc.record({ theta: between(-4, 4), phi: between(0.1, 3), radius: between(3, 60) });
  fc.assert(
    fc.property(end, end, between(-1, 1), point, (from, to, side, velocity) => {
      const target = new Object3D();
      const { camera, addShot, step, destroy } = createBlendScene({
        view: { target },
        orbit: from,
      });
      step();
      addShot({}, OrbitRigState({ ...to, shoulder: [side, 0, 0] }));
      let worst = 0;
      for (let frame = 0; frame < 20; frame++) {
        target.position.add({ x: velocity[0], y: velocity[1], z: velocity[2] });
        step(1, 0.05);
        worst = Math.max(worst, offCentre(target.position, camera));
      }
      destroy();
      // The shouldered end is itself about the furthest off centre.
      expect(worst).toBeLessThanOrEqual(offCentre(target.position, camera) + 0.1);
    }),
    { seed: 3, numRuns: 200 }
  );
});
