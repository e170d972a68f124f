import { CameraCollisionState, CameraShot, OrbitRigState, setOptions } from 'koota-camera/core';
import { Object3D, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { createArm, NEAR_REACH } from './guarded';
import { clearance, isHidden, nearPlaneCuts, worldTriangles } from './judge';
import { block, group, poleAt, seeded } from './shapes';

type Random = ReturnType<typeof seeded>;

/** Each has the origin on its surface. `place` picks a point in the open beside it. */
const SCENES = {
  'a 20 cm pole': {
    create: () => poleAt(0, -0.1),
    place: (random: Random) => [random(-1.5, 1.5), random(-1, 1), random(0.02, 1.5)],
  },
  'an outside corner': {
    create: () => block([6, 12, 6], [-3, 0, -3]),
    place: (random: Random) => [random(-1.5, 1.5), random(-1, 1), random(0.02, 1.5)],
  },
  'an inside corner': {
    create: () => group(block([12, 12, 0.2], [0, 0, -0.1]), block([0.2, 12, 12], [-0.1, 0, 0])),
    place: (random: Random) => [random(0.02, 1.5), random(-1, 1), random(0.02, 1.5)],
  },
  'a ceiling': {
    create: () => block([3, 0.2, 3], [0, 0.1, 0]),
    place: (random: Random) => [random(-1.5, 1.5), random(-1.5, -0.02), random(-1.5, 1.5)],
  },
};

/** An orbit that puts the camera on, in or just behind the obstacle. */
function orbitNear(target: Vector3, random: Random) {
  const arm = new Vector3(random(-0.3, 0.3), random(-0.3, 0.3), random(-0.3, 0.3)).sub(target);
  const radius = arm.length() * random(0.8, 1.4);
  return { theta: Math.atan2(arm.x, arm.z), phi: Math.acos(arm.y / arm.length()), radius };
}

describe.each(Object.entries(SCENES))('round %s', (_, { create, place }) => {
  function start(isGuarded: boolean, returnHalfLife: number, avoid = 'pull') {
    const [colliders, target, random] = [create(), new Object3D(), seeded(7)];
    const triangles = worldTriangles(colliders);
    const scene = createArm({}, { target, blend: { duration: 0.3 } });
    if (isGuarded)
      scene.entity.add(CameraCollisionState({ colliders, returnHalfLife, avoid } as never));
    const { camera } = scene;
    const count = { poses: 0, cut: 0, hidden: 0, touching: 0 };
    const judge = () => {
      scene.step();
      count.poses++;
      if (nearPlaneCuts(triangles, camera)) count.cut++;
      if (clearance(triangles, camera.position) < NEAR_REACH * 1.01) count.touching++;
      // A target that leans on a wall is seen from a sphere's width off that wall.
      const isClear = clearance(triangles, target.position) > NEAR_REACH * 1.01;
      if (isClear && isHidden(triangles, target.position, camera.position)) count.hidden++;
    };
    const move = () => target.position.fromArray(place(random));
    return { ...scene, random, count, judge, move };
  }

  function runPoses(isGuarded: boolean, poses: number) {
    const { setOrbit, handle, random, count, judge, move } = start(isGuarded, 0);
    for (let i = 0; i < poses; i++) {
      const shoulder = [i % 3 ? 0 : random(-0.3, 0.3), 0, 0];
      setOrbit({ ...orbitNear(move(), random), shoulder });
      handle.snap();
      judge();
    }
    return count;
  }

  function runBlends(isGuarded: boolean, blends: number) {
    const { addShot, setOrbit, handle, random, count, judge, move } = start(isGuarded, 0.05);
    const shot = addShot(
      {},
      OrbitRigState({ halfLife: 0, phiMin: 0, phiMax: Math.PI, radiusMin: 0 })
    );
    for (let i = 0; i < blends; i++) {
      const at = move();
      setOrbit(orbitNear(at, random));
      setOptions(shot, OrbitRigState, orbitNear(at, random));
      const blend = { path: i % 4 < 2 ? 'auto' : 'linear' } as const;
      setOptions(shot, CameraShot, { active: i % 2 === 1, fov: random(30, 110), blend });
      if (i % 3) handle.shake({ amplitude: 0.4, duration: 0.5, seed: i });
      for (let frame = 0; frame < 25; frame++) judge();
    }
    return count;
  }

  /** The target glides and the orbit turns, so that there is something to see ahead. */
  function runWalks(walks: number) {
    const { setOrbit, handle, camera, random, count, judge, move } = start(true, 0.05, 'swing');
    let swung = 0;
    for (let i = 0; i < walks; i++) {
      const from = move().clone();
      const at = move();
      const to = at.clone();
      const orbit = { ...orbitNear(to, random), shoulder: [i % 3 ? 0 : random(-0.3, 0.3), 0, 0] };
      const turn = random(-1, 1);
      handle.snap();
      for (let frame = 1; frame <= 50; frame++) {
        at.lerpVectors(from, to, Math.min(1, frame / 30));
        const theta = orbit.theta + turn * Math.max(0, 1 - frame / 30);
        setOrbit({ ...orbit, theta });
        judge();
      }
      const { x, z } = camera.getWorldDirection(new Vector3());
      if (Math.abs(Math.sin(Math.atan2(-x, -z) - orbit.theta)) > 0.02) swung++;
    }
    return { ...count, swung };
  }

  it('the near plane cuts nothing in 8,000 poses', () => {
    const count = runPoses(true, 8000);
    expect(count).toMatchObject({ poses: 8000, cut: 0, hidden: 0 });
    expect(count.touching).toBeGreaterThan(1000);
  });

  it('nor in 8,000 frames of blends, changes of lens and shake', () => {
    expect(runBlends(true, 320)).toMatchObject({ poses: 8000, cut: 0 });
  });

  it('nor in 8,000 frames of drawing in ahead and swinging', () => {
    const count = runWalks(160);
    expect(count).toMatchObject({ poses: 8000, cut: 0 });
    expect(count.swung).toBeGreaterThan(0);
  });

  it('though without collision it does, in both', () => {
    expect(runPoses(false, 500).cut).toBeGreaterThan(15);
    expect(runBlends(false, 20).cut).toBeGreaterThan(15);
  });
});
