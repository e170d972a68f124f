import {
  CameraCollisionState,
  CameraConfinerState,
  CameraShot,
  ChaseRigState,
  FirstPersonRigState,
  FollowRigState,
  setOptions,
} from 'koota-camera/core';
import { Box3, BufferGeometry, Mesh, Object3D, OrthographicCamera, Sphere, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { collisionArms } from '../../../src/parts/collision/collision-arms';
import { captureWarnings, createScene, expectNear } from '../../support/scene';
import { createArm, createGuarded, NEAR_REACH } from './guarded';
import { nearCorners, nearPlaneCuts, worldTriangles } from './judge';
import { block, floor, group, poleAt, seeded, wallAt } from './shapes';

describe('the near plane stays on the target’s side', () => {
  it('of a wall behind', () => {
    const { step, camera } = createGuarded({ colliders: wallAt(3) });
    step();
    expectNear(camera.position, [0, 0, 3 - NEAR_REACH]);
    for (const corner of nearCorners(camera)) expect(corner.z).toBeLessThan(3);
  });

  it('of a wall that a shoulder offset reaches through, and the camera does not turn', () => {
    const colliders = block([1, 40, 40], [1, 0, 0]);
    const { step, camera } = createGuarded({ colliders }, { shoulder: [1, 0, 0] });
    step();
    for (const corner of nearCorners(camera)) expect(corner.x).toBeLessThan(0.5);
    expect(camera.position.x).toBeCloseTo(0.5 - NEAR_REACH, 3);
    expectNear(camera.getWorldDirection(new Vector3()), [0, 0, -1], 1e-9);
  });

  it('of a gap narrower than the near plane, which shrinks until it is out', () => {
    const colliders = group(block([1, 9, 30], [0.56, 0, 0]), block([1, 9, 30], [-0.56, 0, 0]));
    const { step, camera, setCollision } = createGuarded({ colliders });
    step(2);
    expect(nearPlaneCuts(worldTriangles(colliders), camera)).toBe(false);
    expectNear(camera.position, [0, 0, 5]);
    setCollision({ colliders: null });
    step();
    expect(camera.near).toBe(0.1);
  });
});

it('stops within 1 mm of a flat wall’s distance, from any angle', () => {
  const random = seeded(5);
  const { step, camera, setOrbit } = createGuarded({ colliders: wallAt(2), returnHalfLife: 0 });
  for (let i = 0; i < 300; i++) {
    const [theta, phi] = [random(-0.8, 0.8), random(0.9, 2.2)];
    setOrbit({ theta, phi });
    step();
    const length = (2 - NEAR_REACH) / (Math.sin(phi) * Math.cos(theta));
    expectNear(camera.position, new Vector3().setFromSphericalCoords(length, phi, theta));
  }
});

it('slides along a finely cut wall with no tremble, in uneven frames', () => {
  const wall = floor(60);
  wall.rotation.x = Math.PI;
  wall.position.z = 3;
  const target = new Object3D();
  const { step, camera } = createGuarded({ colliders: wall }, { theta: 0.4, phi: 1.3 }, { target });
  step();
  const arm = camera.position.clone();
  for (let frame = 0; frame < 400; frame++) {
    const dt = (8 + ((frame * 37) % 26)) / 1000;
    target.position.x -= dt;
    step(1, dt);
    expectNear(camera.position.clone().sub(target.position), arm, 1e-9);
  }
  expect(arm.z).toBeCloseTo(3 - NEAR_REACH, 3);
});

describe('a pivot at the feet', () => {
  const ARM = new Vector3().setFromSphericalCoords(5, 1.1, 0.3);

  it.each([0.002, 0.01, 0.04, 0.1])('walks through tiles %f thick and keeps its arm', (height) => {
    const tiles = [-0.5, 0.5].flatMap((x) =>
      [-0.5, 0.5].map((z) => block([1, height, 1], [x, height / 2, z]))
    );
    tiles[3].scale.x = -1;
    const marking = floor(1);
    marking.position.set(0, height, -11.5);
    const colliders = group(floor(), marking, ...tiles);
    const target = new Object3D();
    const { step, camera } = createGuarded({ colliders }, { theta: 0.3, phi: 1.1 }, { target });
    // Along a seam, and beside one.
    for (const x of [0, 0.3]) {
      for (let i = 200; i >= -200; i--) {
        target.position.set(x, 0, i / 100);
        step();
        expectNear(camera.position.clone().sub(target.position), ARM);
      }
    }
  });

  it('stays under a thin board that lies just over it', () => {
    const colliders = group(floor(), block([20, 0.01, 20], [0, 0.08, 0]));
    const { step, camera } = createGuarded({ colliders }, { theta: 0.3, phi: 1.1 });
    step(2);
    expect(camera.position.y).toBeLessThan(0.075);
    expect(nearPlaneCuts(worldTriangles(colliders), camera)).toBe(false);
  });
});

describe('an arm of 5 with a radius of 0.2 and a grace of 0.1', () => {
  function start() {
    const level = group(poleAt(50, 0));
    const scene = createGuarded({ colliders: level, radius: 0.2, grace: 0.1 });
    scene.step();
    const lengths = (frames: number) =>
      Array.from({ length: frames }, () => (scene.step(), scene.camera.position.z));
    return { ...scene, level, lengths };
  }

  it('lets a pole hide the target for 3 frames, again and again', () => {
    const { level, lengths } = start();
    for (let pass = 0; pass < 4; pass++) {
      level.children[0].position.set(0, 0, 2);
      expect(lengths(3)).toEqual([5, 5, 5]);
      level.children[0].position.x = 3;
      expect(lengths(1)).toEqual([5]);
    }
  });

  it('does so during a shake too', () => {
    const { level, lengths, handle } = start();
    handle.shake({ amplitude: 0.05, duration: 1, seed: 1 });
    level.children[0].position.set(0, 0, 2);
    expect(Math.min(...lengths(3))).toBeGreaterThan(4.9);
  });

  it('comes in front of a pole that stays', () => {
    const { level, lengths } = start();
    level.children[0].position.set(0, 0, 2);
    expect(lengths(5).at(-1)).toBe(5);
    expect(lengths(2).at(-1)).toBeCloseTo(1.7, 3);
  });

  it('comes in at once for a wall that touches it, eases out, and keeps the orbit’s radius', () => {
    const { level, lengths, orbit } = start();
    const wall = wallAt(4.9);
    level.add(wall);
    expect(lengths(1)[0]).toBeCloseTo(4.7, 3);
    expect(orbit().radius).toBe(5);
    wall.removeFromParent();
    expect(lengths(12).at(-1)).toBeCloseTo(4.85, 3);
    expect(orbit().radius).toBe(5);
    expect(lengths(200).at(-1)).toBe(5);
  });

  it('gives no grace to a wall that it would be inside', () => {
    const { level, lengths } = start();
    level.add(block([9, 9, 4], [0, 0, 5]));
    expect(lengths(1)[0]).toBeCloseTo(2.8, 3);
  });
});

it.each([30, 60, 240])('follows a receding wall alike at %i Hz', (hz) => {
  const wall = wallAt(1);
  const { step, run, camera } = createGuarded({ colliders: wall, radius: 0.2 });
  step();
  run(1, hz, (time) => (wall.position.z = 1.5 + 2 * time));
  // A ramp of 2 units a second is trailed by 2·τ·(1 − e^(−t/τ)), with τ = 0.2 / ln 2.
  expect(camera.position.z).toBeCloseTo(2.8 - (0.4 / Math.LN2) * (1 - 2 ** -5), 3);
});

it('snap() skips the way back out', () => {
  const { step, camera, handle, setCollision } = createGuarded({ colliders: wallAt(2) });
  step();
  setCollision({ colliders: [] });
  handle.snap();
  step();
  expectNear(camera.position, [0, 0, 5]);
});

describe('a pivot that starts', () => {
  it('on a floor leaves the camera where the orbit put it', () => {
    const { step, camera } = createGuarded({ colliders: floor() }, { phi: 1.2 });
    step(3);
    expectNear(camera.position, new Vector3().setFromSphericalCoords(5, 1.2, 0), 1e-9);
    expectNear(camera.getWorldDirection(new Vector3()).multiplyScalar(-5), camera.position, 1e-9);
  });

  it.each([
    ['deep inside a block', () => block([3, 3, 3], [0, 0, 0])],
    ['inside a pole', () => poleAt(0, 0)],
    ['inside a thin wall', () => block([9, 9, 0.05], [0, 0, 0])],
    ['on the face of a wall', () => wallAt(0)],
    ['on the corner of a block', () => block([2, 2, 2], [1, 1, 1])],
    ['in a speck', () => block([1e-4, 1e-4, 1e-4], [0, 0, 0])],
    ['on a floor, against a wall', () => group(floor(), wallAt(0.05))],
  ])('%s gives a finite, steady pose', (_, create) => {
    const warnings = captureWarnings();
    const { step, camera } = createGuarded({ colliders: create() }, { theta: 0.3, phi: 1.3 });
    step();
    const first = camera.matrixWorld.toArray();
    expect(first.every(Number.isFinite)).toBe(true);
    step(30, 1 / 60, () => expect(camera.matrixWorld.toArray()).toEqual(first));
    expect(warnings).toEqual([]);
  });
});

it('passes through the target, what is ignored, what the camera carries and what is empty', () => {
  const [target, ignored] = [group(block([1, 1, 1], [0, 0, 0])), wallAt(1)];
  const level = group(target, ignored, new Mesh(new BufferGeometry()), wallAt(4));
  const scene = createGuarded({ colliders: level, ignore: ignored, radius: 0.2 }, {}, { target });
  level.add(scene.camera.add(block([0.2, 0.2, 0.2], [0, 0, -1])));
  scene.step(3);
  expectNear(scene.camera.position, [0, 0, 3.8]);
});

it('takes a ref to a list that fills later', () => {
  const colliders = { current: [] as Object3D[] };
  const { step, camera } = createGuarded({ colliders, radius: 0.2 });
  step();
  colliders.current.push(wallAt(3));
  step();
  expectNear(camera.position, [0, 0, 2.8]);
});

it('warns once of a ref that holds something else, and uses the rest', () => {
  const warnings = captureWarnings();
  const colliders = [{ current: { translation() {} } }, wallAt(3)];
  const { step, camera } = createGuarded({ colliders, radius: 0.2 });
  step(3);
  expectNear(camera.position, [0, 0, 2.8]);
  expect(warnings).toEqual([expect.stringContaining('not an Object3D')]);
});

it('keeps the near plane of an orthographic camera out of a slanting wall', () => {
  const camera = new OrthographicCamera(-0.8, 0.8, 0.6, -0.6);
  const { step } = createScene({
    camera: camera as never,
    orbit: { theta: 0.7, phi: 1.2 },
    traits: [CameraCollisionState({ colliders: wallAt(3) })],
  });
  step();
  expect(camera.position.z).toBeCloseTo(3 - Math.hypot(0.8, 0.6, 0.1), 3);
  for (const corner of nearCorners(camera)) expect(corner.z).toBeLessThan(3);
});

it('fit() of a sphere of radius 1,000, then reset(), leaves near, the limits and the arm as before', () => {
  const limits = { radiusMin: undefined, radiusMax: undefined, radius: 20, phi: 1 };
  const { step, camera, handle, orbit } = createGuarded({ colliders: floor() }, limits);
  step();
  const before = { orbit: { ...orbit() }, position: camera.position.clone() };
  handle.fit(new Sphere(new Vector3(), 1000));
  step(30);
  expect(camera.near).toBeGreaterThan(0.5);
  expect(camera.position.length()).toBeGreaterThan(2000);
  handle.reset();
  step(2);
  expect([camera.near, camera.far]).toEqual([0.1, 1000]);
  expect(orbit()).toEqual(before.orbit);
  expectNear(camera.position, before.position);
});

describe('under a view', () => {
  it('guards every shot that has a pivot, and no other', () => {
    const scene = createGuarded(
      { colliders: wallAt(3), radius: 0.2 },
      {},
      { blend: { duration: 0 } }
    );
    scene.addShot({}, ChaseRigState({ offset: [0, 0, 8] }));
    scene.step();
    expectNear(scene.camera.position, [0, 0, 2.8]);
    scene.addShot({ position: [0, 0, 9], lookAt: [0, 0, 0] });
    scene.step();
    expectNear(scene.camera.position, [0, 0, 9]);
    scene.addShot({ target: [0, 0, 2.9] }, FirstPersonRigState);
    scene.step();
    expectNear(scene.camera.position, [0, 1.6, 2.9]);
  });

  it('aims a shot’s lookAt from where the camera ends up', () => {
    const { addShot, step, camera } = createGuarded({ colliders: wallAt(3.2), radius: 0.2 });
    addShot({ lookAt: [4, 0, 0] }, FollowRigState);
    step();
    expectNear(camera.getWorldDirection(new Vector3()), [0.8, 0, -0.6]);
  });

  it('passes through both targets of a blend', () => {
    const [one, other] = [block([1, 1, 1], [0, 0, 0]), block([1, 1, 1], [6, 0, 0])];
    const scene = createGuarded({ colliders: [one, other] }, {}, { target: one });
    scene.step();
    scene.addShot({ target: other }, FollowRigState({ offset: [0, 0, 5] }));
    scene.step(50, 1 / 60, () => expect(scene.camera.position.z).toBeCloseTo(5, 6));
    expectNear(scene.camera.position, [6, 0, 5]);
  });

  it('eases out after a pole that only the blend passes behind', () => {
    const blend = { duration: 1, ease: 'linear', path: 'linear' };
    const scene = createGuarded({ colliders: poleAt(2, 2) }, {}, { blend });
    scene.step();
    scene.addShot({}, FollowRigState({ offset: [10, 0, 5] }));
    const lengths = Array.from(
      { length: 240 },
      () => (scene.step(), scene.camera.position.length())
    );
    expect(Math.min(...lengths)).toBeLessThan(2.7);
    expect(Math.max(...lengths.slice(1).map((length, i) => length - lengths[i]))).toBeLessThan(
      0.35
    );
    expectNear(scene.camera.position, [10, 0, 5]);
  });

  it('still guards a shot that has its own, passing through that shot’s target', () => {
    const target = block([1, 1, 1], [6, 0, 0]);
    const { addShot, step, camera } = createGuarded({
      colliders: [target, wallAt(3)],
      radius: 0.2,
    });
    addShot({ target }, FollowRigState, CameraCollisionState({ colliders: wallAt(6) }));
    step();
    expectNear(camera.position, [6, 0, 2.8]);
  });

  it('wins over a confiner', () => {
    const { entity, step, camera } = createGuarded({ colliders: wallAt(3), radius: 0.2 });
    const box = new Box3(new Vector3(-9, -9, 6), new Vector3(9, 9, 9));
    entity.add(CameraConfinerState({ box }));
    step();
    expectNear(camera.position, [0, 0, 2.8]);
  });
});

it('in a shot, guards that shot alone', () => {
  const { addShot, step, camera } = createArm({}, { blend: { duration: 0 } });
  const shot = addShot(
    {},
    FollowRigState,
    CameraCollisionState({ colliders: wallAt(3), radius: 1 })
  );
  step();
  expectNear(camera.position, [0, 0, 2]);
  setOptions(shot, CameraShot, { active: false });
  step();
  expectNear(camera.position, [0, 0, 5]);
});

it('shows its probe to the debug overlay until it is removed', () => {
  const { entity, handle, step } = createGuarded({ colliders: wallAt(3), radius: 0.2 });
  let shot;
  handle.addBehavior('peek', { update: (ctx, pose) => ((shot = ctx), pose) });
  step();
  expect(collisionArms.get(shot)).toMatchObject({
    full: 5,
    probe: { length: expect.closeTo(2.8, 3) },
  });
  entity.remove(CameraCollisionState);
  expect(collisionArms.get(shot)).toBeUndefined();
});

it.each([
  [{ radius: 0 }, '<CameraCollision> radius is 0. Pass a number above 0.'],
  [{ grace: -1 }, '<CameraCollision> grace is -1.'],
  [{ returnHalfLife: NaN }, '<CameraCollision> returnHalfLife is NaN.'],
  [{ colliders: 'level' }, '<CameraCollision> colliders is "level". Pass an Object3D'],
  [{ ignore: [new BufferGeometry()] }, '<CameraCollision> ignore is […]. Pass an Object3D'],
  [{ cast: 3 }, '<CameraCollision> cast is 3. Pass a function.'],
])('refuses bad options (%#)', (options, message) => {
  const { step, setCollision } = createGuarded();
  step();
  expect(() => setCollision(options)).toThrow(message);
});
