import {
  CameraShot,
  ChaseRigState,
  createFollowTarget,
  ElasticRigState,
  FirstPersonRigState,
  FollowRigState,
  getCameraHandle,
  GuideRigState,
  OrbitRigState,
  setOptions,
} from 'koota-camera/core';
import { Object3D, type Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { captureWarnings, createScene, expectNear } from '../../support/scene';

const SMOOTHED = { positionHalfLife: 0.2, rotationHalfLife: 0.1 };

/** Each with where it puts the camera for an unturned target at the origin. */
const RIGS = [
  {
    name: 'orbit',
    rest: [0, 0, 10],
    parts: () => [OrbitRigState({ theta: 0, phi: Math.PI / 2, radius: 10, followHalfLife: 0.3 })],
  },
  {
    name: 'recentring orbit',
    rest: [0, 0, 10],
    parts: () => [OrbitRigState({ theta: 0, phi: Math.PI / 2, radius: 10, recenter: true })],
  },
  { name: 'first-person', rest: [0, 1.6, 0], parts: () => [FirstPersonRigState] },
  { name: 'chase', rest: [0, 2, 8], parts: () => [ChaseRigState] },
  { name: 'level chase', rest: [0, 2, 8], parts: () => [ChaseRigState({ bank: false })] },
  { name: 'follow', rest: [0, 0, 10], parts: () => [FollowRigState] },
  { name: 'elastic', rest: [0, 0, 10], parts: () => [ElasticRigState] },
  { name: 'guide', rest: [0, 0, 0], parts: () => [GuideRigState] },
  { name: 'createFollowTarget', rest: [0, 0, 10], parts: () => [], follows: true },
];

describe.each(RIGS)('$name', ({ rest, parts, follows }) => {
  function mount(options = {}) {
    const body = new Object3D();
    const ref: { current: Object3D | null } = { current: body };
    const scene = createScene();
    const behaviors = follows ? { follow: createFollowTarget() } : undefined;
    const shot = scene.addShot({ target: ref, behaviors, ...options }, ...parts());
    scene.step();
    return { ...scene, body, ref, shot };
  }
  const restAt = (x: number) => [rest[0] + x, rest[1], rest[2]];

  it('is in place in its first frame, though smoothed', () => {
    expectNear(mount(SMOOTHED).camera.position, rest, 1e-12);
  });

  it.each([
    ['in a line', {}, 1e-4, (t: number, body: Object3D) => body.position.set(3 * t, t, -7 * t)],
    [
      'in a line, smoothed',
      SMOOTHED,
      0.003,
      (t: number, body: Object3D) => body.position.set(3 * t, t, -7 * t),
    ],
    [
      'round a circle, smoothed',
      SMOOTHED,
      0.003,
      (t: number, body: Object3D) => {
        body.position.set(5 * Math.cos(t) - 5, 0, -5 * Math.sin(t));
        body.rotation.set(0, t, 0.3 * Math.sin(t));
      },
    ],
  ])('takes the same path at 30 and 240 Hz: %s', (_, options, tolerance, move) => {
    const [slow, fast] = [30, 240].map((hz) => {
      const { run, body, camera } = mount(options);
      return Array.from({ length: 30 }, (_, tenth) => {
        run(0.1, hz, (t) => move(tenth / 10 + t, body));
        return camera.clone();
      });
    });
    expect(fast[29].position.distanceTo(fast[0].position)).toBeGreaterThan(1);
    slow.forEach(({ position, quaternion }, i) => {
      expectNear(position, fast[i].position, tolerance);
      expect(quaternion.angleTo(fast[i].quaternion)).toBeLessThan(0.001);
    });
  });

  it.each(['view', 'shot'])('does not glide after a teleport and the %s’s snap()', (whose) => {
    const { step, body, camera, handle, shot } = mount(SMOOTHED);
    step(10, 1 / 60, () => (body.position.x += 0.2));
    body.position.x = 1000;
    (whose === 'view' ? handle : getCameraHandle(shot)).snap();
    step();
    expectNear(camera.position, restAt(1000), 1e-9);
    const { position, quaternion } = camera.clone();
    step();
    expectNear(camera.position, position, 0);
    expect(camera.quaternion.toArray()).toEqual(quaternion.toArray());
  });

  it.each(['lost', 'NaN'])('holds while its target is %s, and follows when it is back', (how) => {
    const warnings = captureWarnings();
    const { run, body, ref, camera } = mount(SMOOTHED);
    body.position.x = 4;
    run(20, 10);
    if (how === 'lost') ref.current = null;
    else body.position.x = body.rotation.y = NaN;
    for (let frame = 0; frame < 5; frame++) {
      run(0.1, 10);
      expectNear(camera.position, restAt(4));
      expect(camera.matrixWorld.elements.every(Number.isFinite)).toBe(true);
    }
    ref.current = body;
    body.position.x = 9;
    body.rotation.y = 0;
    run(20, 10);
    expectNear(camera.position, restAt(9));
    expect(warnings).toHaveLength(how === 'lost' ? 0 : 1);
  });

  it('stands about the shot’s position until a target is found', () => {
    const { camera } = mount({ target: { current: null } });
    expectNear(camera.position, follows ? [0, 0, 0] : rest, 1e-12);
  });

  it('comes to an exact rest', () => {
    const { run, body, camera } = mount(SMOOTHED);
    body.position.x = 4;
    run(30, 10);
    const position: Vector3 = camera.position.clone();
    run(1, 10);
    expectNear(camera.position, position, 0);
  });

  it('is up to date when it comes back from being idle', () => {
    const { step, body, camera, shot, setView } = mount(SMOOTHED);
    setView({ blend: { duration: 0 } });
    setOptions(shot, CameraShot, { active: false });
    step(2);
    body.position.x = 50;
    setOptions(shot, CameraShot, { active: true });
    step();
    expectNear(camera.position, restAt(50), 1e-9);
  });
});
