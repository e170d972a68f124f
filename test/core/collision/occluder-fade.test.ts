import {
  CameraShot,
  FirstPersonRigState,
  FollowRigState,
  OccluderFadeState,
  setOptions,
} from 'koota-camera/core';
import { MeshStandardMaterial, type Material, type Mesh } from 'three';
import { expect, it, vi } from 'vitest';
import { createArm } from './guarded';
import { block, floor, group, poleAt, wallAt } from './shapes';

const opacityOf = (mesh: Mesh) => (mesh.material as Material).opacity;
const createFaded = (options, orbit = {}, view = {}) =>
  createArm(orbit, view, OccluderFadeState({ ...options }));

it.each([30, 60, 240])('fades what hides the target by half-lives at %i Hz, and back', (hz) => {
  const pole = poleAt(3, 2);
  const original = pole.material;
  const { step, run } = createFaded({ objects: pole, opacity: 0.2, halfLife: 0.1 });
  step();
  pole.position.x = 0;
  run(0.2, hz);
  expect(opacityOf(pole)).toBeCloseTo(0.4, 9);
  run(1, hz);
  expect(opacityOf(pole)).toBe(0.2);
  pole.position.x = 3;
  run(0.1, hz);
  expect(opacityOf(pole)).toBeCloseTo(0.6, 9);
  run(1, hz);
  expect(pole.material).toBe(original);
});

it('never writes to a material, so a mesh that shares it is untouched', () => {
  const material = Object.freeze(new MeshStandardMaterial({ opacity: 0.8 }));
  const [hiding, aside] = [poleAt(0, 2), poleAt(3, 2)];
  hiding.material = aside.material = material as never;
  const { step, entity } = createFaded({ objects: [hiding, aside] });
  step();
  expect(hiding.material).toMatchObject({ opacity: 0.2, transparent: true });
  expect(aside.material).toBe(material);
  entity.remove(OccluderFadeState);
  expect(hiding.material).toBe(material);
});

it('follows a material that the app edits or replaces during the fade, and a list of them', () => {
  const wall = wallAt(2) as Mesh;
  const [first, second] = [new MeshStandardMaterial(), new MeshStandardMaterial({ opacity: 0.4 })];
  wall.material = first;
  const { step, destroy } = createFaded({ objects: wall });
  step();
  first.roughness = 0.3;
  expect(wall.material).toMatchObject({ roughness: 0.3, opacity: 0.25 });
  const list = (wall.material = [first, second]);
  step();
  expect(wall.material).toMatchObject([{ opacity: 0.25 }, { opacity: 0.1 }]);
  destroy();
  expect(wall.material).toBe(list);
});

it('leaves the floor, the target, what is ignored, and what is beside or behind it', () => {
  const target = block([0.5, 0.5, 0.5], [0, 0, 0]);
  const [ignored, grazing, close] = [
    wallAt(1),
    poleAt(0.35, 1.1),
    block([1, 1, 0.1], [0, 0, 0.35]),
  ];
  const kept = [floor(), target, ignored, wallAt(-1.2), wallAt(6), block([1, 9, 30], [-0.8, 0, 0])];
  const objects = group(...kept, grazing, close);
  createFaded({ objects, ignore: ignored }, { phi: 1.5 }, { target }).step();
  expect(kept.map(opacityOf)).toEqual(kept.map(() => 1));
  expect([grazing, close].map(opacityOf)).toEqual([0.25, 0.25]);
});

it('leaves the ground under a low camera', () => {
  const ground = floor();
  createFaded({ objects: ground }, { phi: Math.acos(-1.4 / 5), offset: [0, 1.6, 0] }).step();
  expect(opacityOf(ground)).toBe(1);
});

it('fades for the live shot’s subject, and not in first person', () => {
  const [main, other, subject] = [poleAt(0, 2), poleAt(9, 2), block([1, 1, 1], [9, 0, 0])];
  const objects = [main, other, subject];
  const { step, addShot } = createFaded({ objects });
  addShot({ position: [9, 0, 5], lookAt: subject });
  step();
  expect(objects.map(opacityOf)).toEqual([1, 0.25, 1]);
  addShot({ target: [0, 0, 2] }, FirstPersonRigState);
  step(120);
  expect(objects.map(opacityOf)).toEqual([1, 1, 1]);
});

it.each([0, 0.6])('in a shot, restores as the shot leaves in %d s', (duration) => {
  const objects = wallAt(2);
  const original = objects.material;
  const { step, addShot } = createArm({}, { blend: { duration } });
  const shot = addShot({}, FollowRigState, OccluderFadeState({ objects }));
  step();
  expect(opacityOf(objects)).toBe(0.25);
  setOptions(shot, CameraShot, { active: false });
  step(40);
  expect(objects.material).toBe(original);
});

it('restores a mesh that two views fade once both have gone, and one taken off the list', () => {
  const objects = wallAt(2);
  const original = objects.material;
  const [one, other] = [createFaded({ objects }), createFaded({ objects, opacity: 0.5 })];
  one.step();
  other.step();
  expect(opacityOf(objects)).toBe(0.25);
  one.destroy();
  expect(opacityOf(objects)).toBe(0.5);
  setOptions(other.entity, OccluderFadeState, { objects: [] });
  other.step(60);
  expect(objects.material).toBe(original);
});

it('frees the stand-ins of meshes that it passed long ago', () => {
  const poles = Array.from({ length: 150 }, (_, i) => poleAt(3 * i, 2));
  const target = [0, 0, 0];
  const { step } = createFaded({ objects: poles, halfLife: 0 }, {}, { target: () => target });
  const onDispose = vi.fn();
  for (const pole of poles) {
    target[0] = pole.position.x;
    step();
    (pole.material as Material).addEventListener('dispose', onDispose);
  }
  expect(onDispose).toHaveBeenCalledTimes(150 - 128);
});

it('refuses an opacity above 1', () => {
  const { entity } = createFaded({});
  expect(() => setOptions(entity, OccluderFadeState, { opacity: 25 })).toThrow(
    '<OccluderFade> opacity is 25. Pass a number from 0 to 1.'
  );
});
