import { trait } from 'koota';
import {
  CameraConfinerState,
  CameraShot,
  FirstPersonRigState,
  FpsControlsState,
  FreeControlsState,
  GuideRigState,
  setOptions,
  TopDownControlsState,
  Transform,
} from 'koota-camera/core';
import { Box3, Group, Object3D, Quaternion, Vector3 } from 'three';
import { describe, expect, it, vi } from 'vitest';
import { anglesOf, createControlsScene, holder } from '../../support/controls';
import { createDomScene } from '../../support/dom';
import { captureWarnings, EXACT, expectNear } from '../../support/scene';

const worldPosition = (object: Object3D) => object.getWorldPosition(new Vector3());

function createShotScene(shotOptions, ...parts) {
  const scene = createDomScene({ orbit: EXACT, view: { blend: { duration: 0 } } });
  const shot = scene.addShot(shotOptions, ...parts);
  scene.step();
  return { ...scene, shot, hold: holder(scene) };
}

describe('a subject in a moved, turned and scaled parent', () => {
  it.each([
    ['free', FreeControlsState, [0, 0, -5], [0, -0.3, 0]],
    ['fps', FpsControlsState, [0, 0, -5], [0, -0.3, 0]],
    ['top-down', TopDownControlsState, [0, 5, 0], [0, 0, -0.3]],
  ])('moves and turns in world space (%s)', (_name, kind, travel, angles) => {
    const { subject, hold, mouse, step } = createControlsScene(kind);
    const parent = new Group().add(subject);
    parent.position.set(10, -4, 2);
    parent.rotation.set(0.4, 1.1, -0.7);
    parent.scale.set(2, 3, 0.5);
    new Group().add(parent).scale.setScalar(4);
    subject.position.set(1, 2, 3);
    subject.quaternion.copy(parent.quaternion).invert();
    const start = worldPosition(subject);
    hold('KeyW');
    expectNear(worldPosition(subject).sub(start), travel, 1e-9);

    parent.scale.setScalar(2);
    mouse.drag(400, 300, 100, 0);
    step();
    const inWorld = new Object3D();
    subject.getWorldQuaternion(inWorld.quaternion);
    expectNear(anglesOf(inWorld), angles, 1e-9);
  });

  it('stays finite under a scale of 0', () => {
    const { subject, hold } = createControlsScene(FreeControlsState);
    new Group().add(subject).scale.setScalar(0);
    hold(['KeyW', 'KeyQ']);
    expect([...subject.position, ...subject.quaternion].every(Number.isFinite)).toBe(true);
  });
});

describe('other subjects', () => {
  it('moves an entity through Transform, and survives its destruction', () => {
    const { world, set, hold } = createControlsScene(FreeControlsState, { turnSpeed: 1 });
    const entity = world.spawn(Transform);
    set({ subject: entity });
    hold('KeyW');
    hold('KeyQ');
    const { position, quaternion } = entity.get(Transform)!;
    expectNear(position, [0, 0, -5], 1e-9);
    const rolled = new Quaternion().setFromAxisAngle(new Vector3(0, 0, 1), 1);
    expect(quaternion.angleTo(rolled)).toBeLessThan(1e-6);
    entity.destroy();
    const heir = world.spawn(Transform);
    hold('KeyW');
    expectNear(heir.get(Transform)!.position, [0, 0, 0], 0);
  });

  it.each([
    ['schema', trait({ x: 1, y: 2, z: 3 })],
    ['object', trait(() => ({ x: 1, y: 2, z: 3 }))],
  ])(
    "moves an entity through the app's own %s trait, and keeps its heading",
    (_name, transform) => {
      const options = { lookSensitivity: Math.PI / 200 };
      const scene = createControlsScene(FpsControlsState, options, { view: { transform } });
      const entity = scene.world.spawn(transform);
      scene.set({ subject: entity });
      scene.mouse.drag(400, 300, 100, 0);
      scene.hold('KeyW');
      expectNear(entity.get(transform), [6, 2, 3], 1e-9);
    }
  );

  it('waits for an empty ref, and leaves the camera alone meanwhile', () => {
    const ref = { current: null as Object3D | null };
    const { hold, camera } = createControlsScene(FreeControlsState, { subject: ref });
    const start = camera.position.clone();
    hold('KeyW');
    ref.current = new Object3D();
    hold('KeyW');
    expectNear(ref.current.position, [0, 0, -5], 1e-9);
    expectNear(camera.position, start, 0);
  });

  it('shares input with the live shot, and obeys only its own enabled', () => {
    const scene = createControlsScene(FreeControlsState);
    scene.mouse.drag(400, 300, 100, 0);
    scene.step();
    expect(scene.orbit().theta).toBeCloseTo(Math.PI / 4 - 0.5, 9);
    scene.setView({ enabled: false, enableKeys: false, paused: true });
    scene.mouse.drag(400, 300, -100, 0);
    scene.hold('KeyW');
    expectNear(scene.subject.position, [0, 0, -5], 1e-9);
    expect(scene.orbit().targetTheta).toBeCloseTo(Math.PI / 4 - 0.5, 9);
    scene.set({ enabled: false });
    scene.hold('KeyW');
    expectNear(scene.subject.position, [0, 0, -5], 1e-9);
  });

  it('gives a fly camera with no lag when it leads a guide rig', () => {
    const subject = new Object3D();
    const scene = createShotScene({ target: subject }, GuideRigState);
    scene.entity.add(FreeControlsState({ subject }));
    scene.hold(['KeyW', 'KeyQ']);
    expectNear(scene.camera.position, [0, 0, -5], 1e-9);
    expectNear(anglesOf(scene.camera), [0, 0, 2], 1e-9);
  });
});

describe('with no subject', () => {
  it('moves the shot from its own pose, which a later change replaces', () => {
    const pose = { position: [1, 2, 3], rotation: [0, Math.PI / 2, 0] };
    const { hold, camera, shot, step } = createShotScene(pose, FreeControlsState);
    hold('KeyW');
    expectNear(camera.position, [-4, 2, 3], 1e-9);
    setOptions(shot, CameraShot, { position: [0, 9, 0] });
    step();
    expectNear(camera.position, [0, 9, 0], 1e-9);
  });

  it('takes input only while the shot is live and the view enabled', () => {
    const scene = createShotScene({ active: false }, FreeControlsState);
    expect(scene.keys.down('Space').defaultPrevented).toBe(false);
    scene.hold('Space');
    setOptions(scene.shot, CameraShot, { active: true });
    for (const option of ['enabled', 'enableKeys']) {
      scene.setView({ [option]: false });
      scene.hold('KeyW');
      scene.setView({ [option]: true });
    }
    scene.hold('KeyD');
    expectNear(scene.camera.position, [5, 0, 0], 1e-9);
  });

  it("takes over from a view's own orbit, which then gets no input", () => {
    const scene = createDomScene({ orbit: { ...EXACT, theta: 0, phi: Math.PI / 2 } });
    scene.entity.add(FreeControlsState);
    holder(scene)('ArrowUp');
    scene.mouse.drag(400, 300, 100, 0);
    expect(scene.wheel(100).defaultPrevented).toBe(false);
    scene.step();
    expectNear(scene.camera.position, [0, 0, 15], 1e-9);
    expectNear(anglesOf(scene.camera), [0, -0.3, 0], 1e-9);
    scene.entity.remove(FreeControlsState);
    scene.step();
    expectNear(scene.camera.position, [0, 0, 20], 1e-9);
  });

  it('stays aimed at the lookAt', () => {
    const scene = createShotScene({ position: [0, 0, 10], lookAt: [0, 0, 0] }, FreeControlsState);
    scene.hold('KeyD');
    const { position } = scene.camera;
    expect(position.x).toBeGreaterThan(4);
    expectNear(scene.camera.getWorldDirection(new Vector3()), position.clone().setLength(-1));
  });

  it("comes away from a confiner's wall at once", () => {
    const box = new Box3(new Vector3(-2, -2, -2), new Vector3(2, 2, 2));
    const { hold, camera } = createShotScene(
      {},
      TopDownControlsState,
      CameraConfinerState({ box })
    );
    hold('KeyD', 3);
    expect(camera.position.x).toBeCloseTo(2, 9);
    hold('KeyA', 0.2);
    expect(camera.position.x).toBeCloseTo(1, 9);
  });
});

describe('beside a first-person rig', () => {
  it("walks the shot's target along the rig's yaw, and only the rig looks", () => {
    const target = new Object3D();
    const rig = FirstPersonRigState({ lookSensitivity: Math.PI / 200, pitch: 1 });
    const { mouse, hold, camera } = createShotScene({ target }, rig, FpsControlsState);
    mouse.drag(400, 300, 100, 0);
    hold('KeyW');
    expectNear(target.position, [5, 0, 0], 1e-9);
    expectNear(anglesOf(target), [0, 0, 0], 0);
    expectNear(camera.position, [5, 1.6, 0], 1e-9);
    expectNear(anglesOf(camera), [1, -Math.PI / 2, 0], 1e-9);
  });

  it('walks the shot itself if it has no target, and constrains its feet', () => {
    const heights = new Set<number>();
    const controls = FpsControlsState({ constrain: (_from, to) => void heights.add(to.y) });
    const { hold, camera } = createShotScene(
      { position: [0, 0, 8] },
      FirstPersonRigState,
      controls
    );
    hold('KeyW');
    expectNear(camera.position, [0, 1.6, 3], 1e-9);
    expect([...heights]).toEqual([0]);
  });
});

describe('constrain', () => {
  it('may change the step in place, or return another point', () => {
    const constrain = vi.fn((_from, to) => (to.z = Math.max(to.z, -2)));
    const { subject, hold, set, step } = createControlsScene(FpsControlsState, { constrain });
    hold('KeyW');
    expectNear(subject.position, [0, 0, -2], 1e-9);
    set({ constrain: (from) => ({ x: from.x, y: from.y - 1, z: from.z }) });
    step(3);
    expectNear(subject.position, [0, -3, -2], 1e-9);
  });

  it.each([
    ['throws', () => expect.unreachable()],
    ['gives NaN', () => ({ x: NaN, y: 0, z: 0 })],
  ])('that %s skips the step, warns once, and recovers', (_name, constrain) => {
    const warnings = captureWarnings();
    const { subject, hold, set } = createControlsScene(FpsControlsState, { constrain });
    hold('KeyW');
    set({ constrain: undefined });
    hold('KeyD');
    expectNear(subject.position, [5, 0, 0], 1e-9);
    expect(warnings).toEqual([expect.stringContaining('constrain threw or gave a bad point')]);
  });
});
