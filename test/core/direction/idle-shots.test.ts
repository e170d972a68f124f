// A director and a mix update shots that are not on screen, and those borrow the view's modifiers.
import {
  AutoDirectorState,
  CameraCollisionState,
  CameraShot,
  CameraView,
  FollowRigState,
  MixRigState,
  OccluderFadeState,
  setOptions,
} from 'koota-camera/core';
import { createCameraTest } from 'koota-camera/testing';
import { BoxGeometry, Mesh, MeshBasicMaterial, Vector3 } from 'three';
import { expect, it, onTestFinished } from 'vitest';

function box(size: number[], ...at: [number, number, number]) {
  const mesh = new Mesh(new BoxGeometry(...size), new MeshBasicMaterial());
  mesh.position.set(...at);
  return mesh;
}

function open(target, blend = { duration: 0 }) {
  const test = createCameraTest();
  onTestFinished(test.dispose);
  setOptions(test.view, CameraView, { target, blend });
  const follow = (name: string, offset: number[], options = {}, ...parts) =>
    test.world.spawn(
      CameraShot({ name, ...options }),
      FollowRigState({ offset, halfLife: 0 }),
      ...parts
    );
  return { ...test, follow };
}

it('a director that only looks changes nothing of collision, under blends and shake', () => {
  function play(hasDirector: boolean) {
    const player = box([1, 2, 1], 0, 0, 0);
    const crate = box([3, 6, 1], 0, 0, 4);
    const { view, camera, handle, step, follow } = open(player, { duration: 0.5 });
    view.add(CameraCollisionState({ colliders: [player, crate] }));
    follow('main', [0, 1, 8], { priority: 1 });
    const cutaway = follow('cutaway', [2, 1, 9], { priority: 2, active: false });
    follow('crate', [9, 1, 0], { target: crate });
    follow('side', [-9, 1, 0]);
    if (hasDirector) view.add(AutoDirectorState({ shots: ['main', 'crate', 'side'], hold: 0 }));
    return Array.from({ length: 150 }, (_, frame) => {
      player.position.x = 4 * Math.sin(frame / 25);
      if (frame % 40 === 10) void handle.shake({ seed: 1, amplitude: 0.5, duration: 0.5 });
      if (frame === 85) setOptions(cutaway, CameraShot, { active: true });
      step();
      return camera.position.clone();
    });
  }
  const [alone, watched] = [play(false), play(true)];
  expect(Math.min(...alone.map(({ z }) => z))).toBeLessThan(3.5);
  expect(Math.max(...watched.map((place, i) => place.distanceTo(alone[i])))).toBeLessThan(1e-9);
});

it('what hides the live shot fades, even if an idle shot follows it, and its target does not', () => {
  const player = box([1, 2, 1], 0, 0, 0);
  const crate = box([3, 6, 1], 0, 0, 4);
  const { view, step, follow } = open(player);
  view.add(OccluderFadeState({ objects: [player, crate], halfLife: 0 }));
  follow('main', [0, 1, 8], { priority: 1 });
  follow('crate', [9, 1, 0], { target: crate });
  view.add(AutoDirectorState({ shots: ['main', 'crate'], hold: 0 }));
  for (let frame = 0; frame < 10; frame++) {
    step();
    expect([player.material.opacity, crate.material.opacity]).toEqual([1, 0.25]);
  }
});

it('a director’s cut is a cut to a fade, which is complete in its first frame', () => {
  const pillar = box([1, 6, 1], 0, 0, -4);
  const wall = box([3, 6, 1], 50, 0, 4);
  const { view, handle, step, follow } = open(new Vector3());
  view.add(OccluderFadeState({ objects: pillar }));
  follow('front', [0, 1, 8], { priority: 1 });
  follow('back', [0, 1, -8], { lookAt: [0, 0, 0] });
  view.add(AutoDirectorState({ shots: ['front', 'back'], colliders: wall, hold: 0 }));
  step(0.5);
  expect(pillar.material.opacity).toBe(1);
  wall.position.x = 0;
  step();
  expect([handle.getState().liveShot, pillar.material.opacity]).toEqual(['back', 0.25]);
});

it('a mixed shot’s own collision sees a wall that comes later', () => {
  const wall = box([9, 9, 1], 50, 0, 4.5);
  const { world, camera, step, follow } = open(new Vector3());
  follow(
    'guarded',
    [0, 0, 8],
    { active: false },
    CameraCollisionState({ colliders: wall, radius: 0.5, anticipate: 0 })
  );
  world.spawn(CameraShot, MixRigState({ weights: { guarded: 1 } }));
  step(0.2);
  expect(camera.position.z).toBeCloseTo(8, 6);
  wall.position.x = 0;
  step(0.2);
  expect(camera.position.z).toBeCloseTo(3.5, 2);
});
