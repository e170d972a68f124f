import {
  CameraCollisionState,
  CameraResponseState,
  CameraShot,
  ChaseRigState,
  FirstPersonRigState,
  FollowRigState,
  OrbitRigState,
  setOptions,
  SurfaceNavigationState,
} from 'koota-camera/core';
import { BoxGeometry, Mesh, Object3D, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { captureWarnings, createScene, EXACT, expectNear } from '../../support/scene';

const SPRINT = { range: [0, 10], fov: [50, 70], halfLife: 0.25 } as const;
const LEVEL = { ...EXACT, theta: 0, phi: Math.PI / 2, radius: 10 };

function runner(options = {}, view = {}) {
  const target = new Object3D();
  const scene = createScene({ view: { target, ...view }, orbit: LEVEL });
  scene.entity.add(CameraResponseState({ ...SPRINT, ...options }));
  scene.step();
  const go = (speed: number, seconds: number, hz = 60) =>
    scene.run(seconds, hz, () => (target.position.x += speed / hz));
  return { ...scene, target, go };
}

it.each([30, 60, 240])('widens the lens by half-lives, and closes it again, at %i Hz', (hz) => {
  const { camera, go } = runner();
  expect(camera.fov).toBeCloseTo(50, 9);
  go(25, 0.5, hz);
  expect(camera.fov).toBeCloseTo(65, 6);
  // It counts as stopped after 0.05 s.
  go(0, 0.3, hz);
  expect(camera.fov).toBeCloseTo(50 + (20 - 5 * 2 ** -0.2) / 2, 6);
  go(0, 5, hz);
  expect(camera.fov).toBeCloseTo(50, 9);
});

it('reads a steady speed from a target that moves in fixed steps', () => {
  const { camera, target, step } = runner();
  step(960, 1 / 240, (frame) => (target.position.x += frame % 8 === 0 ? 6 / 30 : 0));
  expect(camera.fov).toBeCloseTo(62, 2);
});

it('takes no teleport or new target for speed', () => {
  const { camera, target, step, setView, handle } = runner({}, { retargetHalfLife: 0.3 });
  const changes = [
    () => (target.position.x += 50),
    () => ((target.position.x += 0.3), handle.snap()),
    () => setView({ target: new Object3D() }),
  ];
  for (const change of changes) {
    change();
    step(20, 1 / 60, () => expect(camera.fov).toBeCloseTo(50, 9));
  }
});

it.each([
  ['orbit', OrbitRigState(LEVEL)],
  ['chase', ChaseRigState({ offset: [0, 0, 10] })],
  ['follow', FollowRigState({ offset: [0, 0, 10] })],
])('pulls back and raises the %s rig, which still faces its target', (_name, rig) => {
  const { camera, addShot, step } = createScene({ view: { target: new Object3D() } });
  addShot(
    {},
    rig,
    CameraResponseState({ by: () => 0.5, distance: [1, 3], tilt: [0, Math.PI / 3] })
  );
  step(3);
  expectNear(camera.position, [0, 10, 10 * Math.sqrt(3)], 1e-9);
  expectNear(camera.getWorldDirection(new Vector3()), [0, -0.5, -Math.sqrt(3) / 2], 1e-9);
});

it('changes only the lens of a first-person rig, and says so', () => {
  const warnings = captureWarnings();
  const { camera, addShot, step } = createScene({ view: { target: new Object3D() } });
  const response = CameraResponseState({ by: 'pitch', fov: [40, 80], distance: [2, 2] });
  addShot({}, FirstPersonRigState({ pitch: 0.25 }), response);
  step(3);
  expect(camera.fov).toBeCloseTo(50, 9);
  expectNear(camera.position, [0, 1.6, 0]);
  expect(warnings).toEqual([expect.stringContaining('distance and tilt do nothing')]);
});

it.each([
  ['radius', [0, 20]],
  ['pitch', [-1, 1]],
])('by %s does not feed back on itself', (by, range) => {
  const { camera, step } = runner({ by, range, distance: [1, 3], tilt: [0, Math.PI / 3] });
  step(200);
  expectNear(camera.position, [0, 10, 10 * Math.sqrt(3)], 1e-9);
});

it('adds no more tilt each time that a heading is handed to another shot and back', () => {
  const { handle, addShot, run } = runner({ tilt: [0.2, 0.2] });
  const shot = addShot({ active: false }, OrbitRigState({ ...LEVEL, inheritHeading: true }));
  for (const active of [true, false, true, false]) {
    setOptions(shot, CameraShot, { active });
    run(1, 60, () => expect(handle.pitch).toBeCloseTo(-0.2, 6));
  }
});

it('stops a tilt straight above', () => {
  const { camera } = runner({ tilt: [3, 3] });
  expectNear(camera.position, [0, 10, 0], 1e-9);
});

it('leaves collision the last word', () => {
  const { camera, entity, step } = runner({ distance: [2, 2] });
  const wall = new Mesh(new BoxGeometry(50, 50, 1).translate(0, 0, 15.5));
  entity.add(CameraCollisionState({ colliders: [wall] }));
  step(60);
  expect(camera.position.z).toBeGreaterThan(14);
  expect(camera.position.z).toBeLessThan(15);
});

it('knows the speed in the first frame of a shot that was idle', () => {
  const { camera, addShot, go } = runner({ fov: [30, 30] });
  const options = { active: false, blend: { duration: 0 } };
  const shot = addShot(options, ChaseRigState, CameraResponseState(SPRINT));
  go(5, 0.5);
  setOptions(shot, CameraShot, { active: true });
  go(5, 1 / 60);
  expect(camera.fov).toBeCloseTo(60, 6);
});

it('blends into another shot with no jump, while it still responds', () => {
  const { camera, addShot, go } = runner();
  go(10, 0.2);
  addShot({ fov: 40, blend: { duration: 1 } }, ChaseRigState);
  const fovs = [camera.fov];
  for (let frame = 0; frame < 70; frame++) fovs.push((go(10, 1 / 60), camera.fov));
  expect(fovs[5]).toBeGreaterThan(fovs[0]);
  expect(Math.max(...fovs.slice(1).map((fov, i) => Math.abs(fov - fovs[i])))).toBeLessThan(1);
  expect(camera.fov).toBeCloseTo(40, 9);
});

it('holds, and warns, while its function gives no number', () => {
  const warnings = captureWarnings();
  let value = 10;
  const { camera, step } = runner({ by: () => value });
  value = NaN;
  step(10);
  expect(camera.fov).toBeCloseTo(70, 9);
  expect(warnings).toEqual([expect.stringContaining('by gave no number')]);
});

it.each([
  [{ by: 'zoom' }, /by is "zoom"/],
  [{ range: [3, 3] }, /range is \[3, 3\]/],
  [{ fov: 70 }, /fov is 70/],
  [{ distance: [0, 1] }, /distance is \[0, 1\]/],
  [{ tilt: [0, 30] }, /tilt is \[0, 30\].*radians/],
])('refuses %j', (options, message) => {
  const { entity } = runner();
  expect(() => setOptions(entity, CameraResponseState, options as never)).toThrow(message);
});

it('warns that surface navigation cannot hold its point under it', () => {
  const warnings = captureWarnings();
  const { entity, step } = runner();
  step(2);
  expect(warnings).toEqual([]);
  entity.add(SurfaceNavigationState({ objects: [] }));
  step(2);
  expect(warnings).toEqual([expect.stringMatching(/<SurfaceNavigation> cannot hold its point/)]);
});
