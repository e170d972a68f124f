import { CameraConfinerState, CameraOutput, ChaseRigState } from 'koota-camera/core';
import { Box3, Object3D, Sphere, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { captureWarnings, expectNear } from '../../support/scene';
import { createArm, createGuarded, NEAR_REACH } from './guarded';
import { clearance, isHidden, nearPlaneCuts, worldTriangles } from './judge';
import { block, floor, group, seeded, wallAt } from './shapes';

const armOf = (phi: number, theta = 0) => new Vector3().setFromSphericalCoords(5, phi, theta);

/** Its top is at y = 0, and it ends at z = 0. */
const ledge = () => block([20, 4, 20], [0, -2, 10]);

describe('a pivot at the feet keeps its arm', () => {
  it.each([
    ['10 cm past a ledge and 1.5 cm under it', [0, -0.015, -0.1]],
    ['half-way down a drop of a metre', [0, -0.5, -0.3]],
  ])('%s', (_, target) => {
    const { step, camera } = createGuarded({ colliders: ledge() }, { phi: 1.2 }, { target });
    for (let frame = 0; frame < 180; frame++) {
      step();
      expectNear(camera.position, armOf(1.2).add(new Vector3(...target)), 1e-9);
    }
  });

  it('as a capsule’s foot rolls down 15 cm stairs', () => {
    const stairs = [0, 1, 2, 3, 4, 5].map((i) =>
      block([9, 1, 20], [0, -0.5 - 0.15 * i, 10 - 0.3 * i])
    );
    const target = new Object3D();
    const colliders = group(...stairs);
    const { step, camera } = createGuarded({ colliders }, { phi: 1.2 }, { target });
    for (let z = 1; z > -1.5; z -= 0.02) {
      // A ball of radius 0.3 rests on the highest tread or edge that is under it.
      const heights = stairs.map((_, i) => {
        const past = Math.max(0, -0.3 * i - z);
        return past < 0.3 ? Math.sqrt(0.09 - past * past) - 0.3 - 0.15 * i : -9;
      });
      target.position.set(0, Math.max(...heights), z);
      step();
      expect(camera.position.distanceTo(target.position)).toBeCloseTo(5, 6);
    }
  });

  it.each([
    ['on the track', 0, true],
    ['with its origin at its axles', 0.3, true],
    ['on a track that is no collider', 0, false],
  ])('on a kart that rests against a 0.6 m barrier, %s', (_, y, hasFloor) => {
    const colliders = group(block([9, 0.6, 0.3], [0, 0.3, 1.15]));
    if (hasFloor) colliders.add(floor(1));
    const { addShot, step, camera } = createGuarded({ colliders }, {}, { target: [0, y, 0] });
    addShot({}, ChaseRigState);
    step(3);
    expectNear(camera.position, [0, y + 2, 8]);
  });

  it('under a ledge, when +Z is up', () => {
    const colliders = group(ledge()).rotateX(Math.PI / 2);
    const view = { up: [0, 0, 1], target: [0, 0.1, -0.015] };
    const { step, camera } = createGuarded({ colliders }, { phi: 1.2 }, view);
    step(2);
    expectNear(camera.position, [0, 0.1 - 5 * Math.sin(1.2), 5 * Math.cos(1.2) - 0.015]);
  });

  it('for a giant behind a wall at its knees, given its height', () => {
    const colliders = group(floor(1), block([20, 3, 1], [0, 1.5, 2]));
    const orbit = { phi: 1.2, radius: 30 };
    const { step, camera, setCollision } = createGuarded({ colliders, returnHalfLife: 0 }, orbit);
    step();
    expect(camera.position.z).toBeCloseTo(1.5 - NEAR_REACH, 3);
    setCollision({ targetHeight: 10 });
    step();
    expect(camera.position.length()).toBeCloseTo(30, 6);
  });
});

describe('a pivot at the feet', () => {
  it('under a ledge still stops at a wall further back, on its own line', () => {
    const colliders = group(ledge(), wallAt(3));
    const target = [0, -0.2, -0.2];
    const { step, camera } = createGuarded({ colliders }, { phi: 1.2 }, { target });
    step(2);
    const run = 3.2 - NEAR_REACH;
    expectNear(camera.position, [0, run / Math.tan(1.2) - 0.2, run - 0.2], 0.01);
  });

  it('on a slope that rises into the arm leaves the camera on the slope, well back', () => {
    const colliders = floor(4).rotateX(-0.6);
    const { step, camera } = createGuarded({ colliders }, { phi: 1.2 });
    step(2);
    const triangles = worldTriangles(colliders);
    expect(camera.position.length()).toBeGreaterThan(2.2);
    expect(clearance(triangles, camera.position)).toBeCloseTo(NEAR_REACH, 3);
    expect(camera.position.y).toBeGreaterThan(camera.position.z * Math.tan(0.6));
  });

  it('does not look over a wall that hides the whole target', () => {
    const colliders = group(floor(1), block([9, 2, 0.2], [0, 1, 1.1]));
    const { step, camera } = createGuarded({ colliders }, { phi: 1.2 });
    step(2);
    expect(camera.position.z).toBeCloseTo(1 - NEAR_REACH, 3);
  });

  it('does not look from above a low ceiling', () => {
    const colliders = group(floor(1), block([20, 0.05, 20], [0, 0.8, 0]));
    const { step, camera } = createGuarded({ colliders }, { phi: 1.2 });
    step(2);
    expect(camera.position.y).toBeCloseTo(0.775 - NEAR_REACH, 3);
  });
});

it('a pivot at the head does not look over a wall that is just above it', () => {
  const colliders = group(floor(1), block([9, 2, 0.2], [0, 1, 0.6]));
  const { step, camera } = createGuarded({ colliders }, { phi: 1.2, offset: [0, 1.6, 0] });
  step(2);
  expect(camera.position.z).toBeCloseTo(0.5 - NEAR_REACH, 3);
});

it('nor does a target that is itself a head', () => {
  const colliders = group(floor(1), block([9, 2, 0.2], [0, 1, 0.6]));
  const { step, camera } = createGuarded({ colliders }, { phi: 1.2 }, { target: [0, 1.6, 0] });
  step(2);
  expect(camera.position.z).toBeCloseTo(0.5 - NEAR_REACH, 3);
});

it('down stairs and off ledges, the arm is full whenever the player’s middle is in sight', () => {
  const random = seeded(13);
  const count = { inSight: 0, feetHidden: 0, short: 0, cut: 0 };
  for (let walk = 0; walk < 40; walk++) {
    // Treads from z = 0 toward −z: flights of stairs, landings and drops.
    const treads = [{ end: 0, top: 0 }];
    while (treads.length < 16) {
      const { end, top } = treads.at(-1)!;
      const isLedge = random(0, 1) < 0.25;
      const [run, drop] = isLedge ? [random(1, 3), random(0.3, 2)] : [0.3, random(0.1, 0.2)];
      treads.push({ end: end - run, top: top - drop });
    }
    const colliders = group(
      ...treads.map(({ end, top }) => block([30, 4, 30], [0, top - 2, end + 15]))
    );
    const triangles = worldTriangles(colliders);
    const [phi, theta, speed] = [random(0.8, 1.4), random(-1, 1), random(1, 5)];
    const target = new Object3D();
    const feet = target.position.set(0, 0, 1);
    // Easing out and drawing in ahead both shorten the arm on purpose.
    const options = { colliders, returnHalfLife: 0, anticipate: 0 };
    const { step, camera, destroy } = createGuarded(options, { phi, theta }, { target });
    for (let fall = 0; feet.z > treads.at(-1)!.end + 0.1; feet.z -= speed / 30) {
      const ground = treads.find(({ end }) => feet.z >= end)!.top;
      fall = feet.y > ground ? fall + 9.8 / 30 : 0;
      feet.y = Math.max(ground, feet.y - fall / 30);
      step(1, 1 / 30);
      if (nearPlaneCuts(triangles, camera)) count.cut++;
      const full = armOf(phi, theta).add(feet);
      if (isHidden(triangles, feet.clone().setY(feet.y + 0.9), full)) continue;
      if (clearance(triangles, full) < NEAR_REACH * 1.03) continue;
      count.inSight++;
      if (isHidden(triangles, feet.clone().setY(feet.y + 0.01), full)) count.feetHidden++;
      if (camera.position.distanceTo(full) > 1e-6) count.short++;
    }
    destroy();
  }
  expect(count).toMatchObject({ short: 0, cut: 0 });
  expect(count.feetHidden).toBeGreaterThan(300);
});

it.each([
  ['the rig’s own', {}],
  ['a lookAt', { lookAt: [0, 0, 0] }],
])('an arm of no length keeps %s aim ahead of the camera', (_, view) => {
  const scene = createGuarded({ cast: () => 0 }, { phi: 1.2, theta: 1 }, view);
  scene.step(2);
  expectNear(scene.camera.getWorldDirection(new Vector3()), armOf(1.2, 1).divideScalar(-5));
  expect(scene.entity.get(CameraOutput)!.focusDistance).toBeGreaterThan(0.1);
});

describe('the camera keeps its last good place', () => {
  it.each([
    ['returns NaN', () => NaN],
    ['returns a hit in place of its distance', () => ({ toi: 2 })],
    ['throws', () => JSON.parse('')],
  ])('when cast %s', (_, fault) => {
    const warnings = captureWarnings();
    let answer: () => unknown = () => 2;
    const { step, camera } = createGuarded({ cast: () => answer() });
    step();
    answer = fault;
    step(3);
    expectNear(camera.position, [0, 0, 2], 1e-9);
    expect(warnings).toEqual([expect.stringContaining('cast failed')]);
  });

  it.each(['box', 'sphere'])('when a confiner’s %s holds NaN', (name) => {
    const warnings = captureWarnings();
    const box = new Box3(new Vector3(-Infinity, -2, -2), new Vector3(Infinity, 2, 2));
    const sphere = new Sphere(new Vector3(), 2);
    const { step, camera } = createArm(
      {},
      {},
      CameraConfinerState({ [name]: { box, sphere }[name] })
    );
    step();
    box.max.z = sphere.radius = NaN;
    step(2);
    expectNear(camera.position, [0, 0, 2], 1e-9);
    expect(warnings).toEqual([expect.stringContaining(`${name} holds NaN`)]);
    box.max.z = sphere.radius = 3;
    step();
    expectNear(camera.position, [0, 0, 3], 1e-9);
  });
});
