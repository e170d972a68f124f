import { OccluderFadeState } from 'koota-camera/core';
import { MeshStandardMaterial, Texture, type BufferGeometry, type Mesh } from 'three';
import { expect, it, vi } from 'vitest';
import { createArm } from './guarded';
import { wallAt } from './shapes';

function fade<Held extends Mesh['material']>(material: Held) {
  const wall = wallAt(2) as unknown as Mesh<BufferGeometry, Held>;
  wall.material = material;
  const scene = createArm({}, {}, OccluderFadeState({ objects: wall }));
  scene.step();
  return { ...scene, wall };
}

it('gives a material back with every edit that was made through the mesh', () => {
  const material = new MeshStandardMaterial();
  const { wall, step, destroy } = fade(material);
  const edits = { roughness: 0.2, opacity: 0.8, alphaTest: 0.4, map: new Texture(), isMine: true };
  Object.assign(wall.material, edits);
  const { version } = material;
  wall.material.needsUpdate = true;
  wall.material.setValues({ color: 'red' });
  step();
  expect(wall.material).toMatchObject({ opacity: 0.2, alphaTest: 0.1, transparent: true });
  destroy();
  expect(wall.material).toBe(material);
  expect(material).toMatchObject({ ...edits, transparent: false, version: version + 1 });
  expect(material.color.getHex()).toBe(0xff0000);
  expect(Object.getOwnPropertyDescriptor(wall, 'material')).toEqual({
    value: material,
    writable: true,
    enumerable: true,
    configurable: true,
  });
});

it('keeps an entry of a list that was replaced during the fade', () => {
  const list = [new MeshStandardMaterial(), new MeshStandardMaterial()];
  const { wall, destroy } = fade(list);
  const added = (wall.material[1] = new MeshStandardMaterial({ opacity: 0.4 }));
  expect(wall.material[1].opacity).toBe(0.1);
  destroy();
  expect(wall.material).toBe(list);
  expect(list[1]).toBe(added);
});

it('leaves no fade in a clone, or in a material that is swapped out and back', () => {
  const material = new MeshStandardMaterial();
  const { wall, destroy } = fade(material);
  const held = wall.material;
  expect(held.clone()).toMatchObject({ opacity: 1, transparent: false });
  wall.material = new MeshStandardMaterial();
  wall.material = held;
  expect(wall.material.opacity).toBe(0.25);
  destroy();
  expect(wall.material).toBe(material);
});

it('disposes of the material when the app asks, and never by itself', () => {
  const material = new MeshStandardMaterial();
  const onDispose = vi.fn();
  material.addEventListener('dispose', onDispose);
  const { wall, destroy } = fade(material);
  wall.material.dispose();
  destroy();
  expect(onDispose).toHaveBeenCalledTimes(1);
});
