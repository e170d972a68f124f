import { trait } from 'koota';
import {
  CameraShot,
  CameraView,
  Transform,
  OrbitRigState,
  setOptions,
  TargetFadeState,
} from 'koota-camera/core';
import { BoxGeometry, Group, Mesh, MeshBasicMaterial } from 'three';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createScene, EXACT } from '../../support/scene';

function setUp(orbit = {}) {
  const material = new MeshBasicMaterial();
  const part = () => new Mesh(new BoxGeometry(), material);
  const head = part();
  const hero = new Group().add(head);
  const scene = createScene({ view: { target: hero }, orbit: { ...EXACT, ...orbit } });
  const standAt = (radius: number) => {
    scene.setOrbit({ radius });
    scene.step();
  };
  return { ...scene, material, part, head, hero, standAt };
}

it('fades from `distance` to half of it, measured from the pivot, and restores the material', () => {
  const { entity, material, head, standAt } = setUp({ offset: [0, 5, 0] });
  entity.add(TargetFadeState({ distance: 4 }));
  const opacities = [5, 4, 3, 2, 1, 3.5].map((radius) => (standAt(radius), head.material.opacity));
  expect(opacities).toEqual([1, 1, 0.5, 0, 0, 0.75].map((value) => expect.closeTo(value, 9)));
  expect(material.opacity).toBe(1);
  standAt(5);
  expect(head.material).toBe(material);
});

it('takes in meshes that were added between fades, and restores all when removed', () => {
  const { entity, material, part, head, hero, standAt } = setUp();
  entity.add(TargetFadeState);
  standAt(0.5);
  standAt(5);
  const hat = part();
  hero.add(hat);
  standAt(0.5);
  expect([head.material.opacity, hat.material.opacity]).toEqual([0, 0]);
  entity.remove(TargetFadeState);
  standAt(0.5);
  expect(head.material).toBe(material);
  expect(hat.material).toBe(material);
});

it('fades `object` in place of the target, and nothing while that ref is empty', () => {
  const { entity, material, part, head, standAt } = setUp();
  const object: { current: Mesh<BoxGeometry, MeshBasicMaterial> | null } = { current: null };
  entity.add(TargetFadeState({ object }));
  standAt(0.5);
  expect(head.material).toBe(material);
  object.current = part();
  standAt(0.5);
  expect([head.material.opacity, object.current.material.opacity]).toEqual([1, 0]);
});

it.each(['view', 'shot'])(
  "on a %s, follows the live shot's target and lets go after it",
  (host) => {
    const { entity, addShot, material, part, step } = setUp();
    const other = part();
    const shot = addShot({ target: other }, OrbitRigState({ radius: 0.5 }));
    (host === 'view' ? entity : shot).add(TargetFadeState);
    step();
    expect(other.material.opacity).toBe(0);
    setOptions(shot, CameraShot, { active: false });
    step(60);
    expect(other.material).toBe(material);
  }
);

it('names a bad option', () => {
  const { entity } = setUp();
  entity.add(TargetFadeState);
  expect(() => setOptions(entity, TargetFadeState, { distance: 0 })).toThrow(/distance is 0/);
  expect(() => setOptions(entity, TargetFadeState, { object: 'hero' })).toThrow(/Pass an Object3D/);
});

it('fades the object that places an entity', () => {
  const { world, entity, head, hero, standAt } = setUp();
  const Body = trait(() => hero);
  setOptions(entity, CameraView, { target: world.spawn(Body), transform: Body });
  entity.add(TargetFadeState({ distance: 4 }));
  standAt(3);
  expect(head.material.opacity).toBeCloseTo(0.5, 9);
});

it.each([
  [undefined, 1],
  [{ current: null }, 0],
])('for an entity with no object, and `object` %o, warns %i times', (object, count) => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const { world, entity, step } = setUp();
  setOptions(entity, CameraView, { target: world.spawn(Transform) });
  entity.add(TargetFadeState({ object }));
  step(120);
  expect(warn.mock.calls.flat()).toEqual(
    Array(count).fill(expect.stringMatching(/<TargetFade> has nothing to fade.* Pass object/))
  );
});
