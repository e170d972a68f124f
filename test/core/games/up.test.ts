import * as kit from 'koota-camera/core';
import { Object3D, Quaternion, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { createScene, DEG, EXACT, expectNear } from '../../support/scene';

const [X, Y, Z] = [0, 1, 2].map((axis) => new Vector3().setComponent(axis, 1));

const RIGS = {
  orbit: () => {},
  'orbit with a lasting shift': (scene) => void kit.panBy(scene.handle, 1, 2, { immediate: true }),
  follow: (scene) => scene.addShot({}, kit.FollowRigState({ offset: [1, 3, 8] })),
  'first person': (scene) => scene.addShot({}, kit.FirstPersonRigState({ yaw: 0.4 })),
  'level chase': (scene) => scene.addShot({}, kit.ChaseRigState({ bank: false })),
};

it.each(Object.entries(RIGS))(
  '%s keeps its place round a planet, over both poles',
  (_name, setup) => {
    const player = new Object3D();
    const scene = createScene({
      view: { target: player, upFrom: player },
      orbit: { offset: [0, 1.6, 0], radius: 6, phi: 1.2 },
    });
    const walk = (angle: number) => {
      player.quaternion.setFromAxisAngle(new Vector3(1, 0, 0.4).normalize(), angle);
      player.position.set(0, 20, 0).applyQuaternion(player.quaternion);
    };
    const place = () => player.worldToLocal(scene.camera.position.clone());
    const turn = () => player.quaternion.clone().conjugate().multiply(scene.camera.quaternion);
    walk(0);
    setup(scene);
    scene.step(2);
    const [firstPlace, firstTurn] = [place(), turn()];
    for (let frame = 1; frame <= 1440; frame++) {
      walk(frame * 0.5 * DEG);
      scene.step();
      expectNear(place(), firstPlace, 1e-6);
      expect(turn().angleTo(firstTurn)).toBeLessThan(1e-6);
    }
  }
);

it.each([
  ['an orbit', () => {}],
  ['controls', (scene) => scene.addShot({}, kit.FpsControlsState)],
])('%s turns by 0.5° a frame as up does, through −Y', (_name, setup) => {
  const scene = createScene();
  setup(scene);
  scene.step();
  for (let frame = 1; frame <= 720; frame++) {
    const before = scene.camera.quaternion.clone();
    scene.setView({ up: Y.clone().applyAxisAngle(X, frame * 0.5 * DEG) });
    scene.step();
    expect(scene.camera.quaternion.angleTo(before) / DEG).toBeCloseTo(0.5, 4);
  }
});

it.each([30, 240])('upHalfLife makes half the turn in that time, at %i Hz', (hz) => {
  const scene = createScene({ view: { upHalfLife: 0.5 } });
  scene.step();
  scene.setView({ up: Z });
  scene.run(0.5, hz);
  expect(scene.camera.up.angleTo(Z) / DEG).toBeCloseTo(45, 6);
  scene.run(10, hz);
  expect(scene.camera.up).toEqual(Z);
});

it('an eased up trails a steady turn by the same angle at any frame rate', () => {
  for (const hz of [30, 240]) {
    const target = new Object3D();
    const scene = createScene({ view: { upFrom: target, upHalfLife: 0.2 } });
    scene.run(4, hz, (time) => (target.rotation.x = time));
    const own = Y.clone().applyQuaternion(target.quaternion);
    expect(scene.camera.up.angleTo(own)).toBeCloseTo(0.2 / Math.LN2, 4);
  }
});

it('an eased flip to upside down has no leap', () => {
  const scene = createScene({ view: { upHalfLife: 0.3 } });
  scene.step();
  scene.setView({ up: [0, -1, 0] });
  for (let frame = 0; frame < 300; frame++) {
    const before = scene.camera.quaternion.clone();
    scene.step();
    expect(scene.camera.quaternion.angleTo(before)).toBeLessThan((Math.PI * Math.LN2) / 0.3 / 60);
  }
  expectNear(scene.camera.up, [0, -1, 0]);
});

it('a snapshot takes in the carried frame', () => {
  const player = new Object3D();
  const scene = createScene({
    view: { target: player, upFrom: player },
    orbit: { offset: [1, 2, 0] },
  });
  const go = (...ups) => {
    for (const up of ups) scene.step(1, 0.1, () => player.quaternion.setFromUnitVectors(Y, up));
  };
  go(Y, X);
  const snapshot = kit.takeSnapshot(scene.handle);
  go(Z);
  const wanted = scene.camera.position.clone();
  go(Y);
  kit.applySnapshot(scene.handle, snapshot);
  go(Z);
  expectNear(scene.camera.position, wanted, 1e-9);
});

it('with forward="+z", recenter goes straight on behind a character that walks where it looks', () => {
  const player = new Object3D();
  const scene = createScene({
    view: { target: player, forward: '+z' },
    orbit: { ...EXACT, theta: 0.7, recenter: 0 },
  });
  player.rotation.y = 0.7 + Math.PI;
  scene.step();
  scene.run(5, 60, () => {
    player.rotation.y = scene.handle.yaw + Math.PI;
    player.translateZ(4 / 60);
  });
  expect(scene.handle.yaw).toBeCloseTo(0.7, 6);
});

it('controls walk a +Z model the way that it faces, and leave its rotation', () => {
  const player = new Object3D();
  const scene = createScene({
    view: { target: player, forward: '+z' },
    traits: [kit.FpsControlsState({ subject: player })],
  });
  scene.step();
  scene.world.get(kit.Keyboard)!.add('KeyW');
  scene.run(1);
  expectNear(player.position.clone().normalize(), Z);
  expect(player.quaternion.angleTo(new Quaternion())).toBe(0);
});

it.each([[[0, 1, 0]], [new Vector3(0, 1, 0)]])('upFrom refuses the point %j', (upFrom) => {
  expect(() => createScene().setView({ upFrom })).toThrow(/upFrom is .* For a direction, use up/);
});

it('an elastic rig has no lag at a steady walk round a planet', () => {
  const player = new Object3D();
  const scene = createScene({ view: { target: player, upFrom: player } });
  scene.addShot({}, kit.ElasticRigState({ offset: [1, 3, 8] }));
  scene.run(12, 60, (time) => {
    player.quaternion.setFromAxisAngle(X, 0.6 * (time - 1 / 60));
    player.position.set(0, 10, 0).applyQuaternion(player.quaternion);
  });
  expectNear(player.worldToLocal(scene.camera.position.clone()), [1, 3, 8]);
});

it('a target that loads late is cut to the right way up, and one that was there eases', () => {
  const player = new Object3D();
  player.quaternion.setFromAxisAngle(X, Math.PI / 2);
  const ref = { current: null as Object3D | null };
  const late = createScene({ view: { target: ref, upFrom: ref, upHalfLife: 0.5 } });
  late.step(5);
  ref.current = player;
  late.step();
  expectNear(late.camera.up, Z);

  const early = createScene({ view: { target: player, upHalfLife: 0.5 } });
  early.step(5);
  early.setView({ upFrom: player });
  early.run(0.5);
  expect(early.camera.up.angleTo(Z)).toBeCloseTo(Math.PI / 4, 6);
});
