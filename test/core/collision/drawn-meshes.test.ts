import { trait } from 'koota';
import { OccluderFadeState, targetGroup } from 'koota-camera/core';
import * as THREE from 'three';
import { BoxGeometry, Matrix4, Mesh, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { ColliderSet } from '../../../src/parts/collision/collider-set';
import { captureWarnings } from '../../support/scene';
import { ask, drawnTriangles } from './drawn';
import { createArm, createGuarded } from './guarded';
import { clearance, march } from './judge';
import { block, group, seeded, wallAt } from './shapes';

type Random = ReturnType<typeof seeded>;

const vector = (random: Random, size: number) =>
  new Vector3(random(-size, size), random(-size, size), random(-size, size));

function scatter<Kind extends THREE.Object3D>(random: Random, object: Kind) {
  object.position.copy(vector(random, 1.5));
  object.rotation.setFromVector3(vector(random, 3));
  object.scale.copy(vector(random, 0.5)).addScalar(1);
  return object;
}

function matrixOf(random: Random) {
  const { position, quaternion, scale } = scatter(random, new THREE.Object3D());
  return new Matrix4().compose(position, quaternion, scale);
}

function withMorphs(geometry: THREE.BufferGeometry, isRelative: boolean) {
  const { position } = geometry.attributes;
  geometry.morphTargetsRelative = isRelative;
  geometry.morphAttributes.position = [
    position.clone().applyMatrix4(new Matrix4().makeScale(2, 0.5, -1)),
    position.clone().applyMatrix4(new Matrix4().makeRotationZ(1).setPosition(2, 0, 1)),
  ] as THREE.BufferAttribute[];
  return geometry;
}

/** A column on two bones, with weights in bytes as glTF files have them. */
function skinned(random: Random, bindMode: THREE.BindMode, hasMorphs = false) {
  const geometry = new BoxGeometry(1, 3, 1, 1, 3);
  if (hasMorphs) withMorphs(geometry, true);
  const { position } = geometry.attributes;
  const upper = Array.from({ length: position.count }, (_, i) => (position.getY(i) + 1.5) * 85);
  geometry.setAttribute(
    'skinIndex',
    new THREE.Uint8BufferAttribute(
      upper.flatMap(() => [0, 1, 0, 0]),
      4
    )
  );
  geometry.setAttribute(
    'skinWeight',
    new THREE.Uint8BufferAttribute(
      upper.flatMap((w) => [255 - w, w, 0, 0]),
      4,
      true
    )
  );
  const bones = [new THREE.Bone(), new THREE.Bone().translateY(1)];
  const mesh = scatter(random, new THREE.SkinnedMesh(geometry));
  const root = group(mesh, bones[0].add(bones[1]));
  root.updateMatrixWorld(true);
  mesh.bindMode = bindMode;
  mesh.bind(new THREE.Skeleton(bones));
  const change = () => {
    scatter(random, [...bones, mesh, root][Math.floor(random(0, 4))]);
    if (hasMorphs) mesh.morphTargetInfluences![1] = random(-1, 1);
  };
  return { root, change };
}

function morphed(random: Random, isRelative: boolean) {
  const root = scatter(random, new Mesh(withMorphs(new BoxGeometry(), isRelative)));
  const change = (step: number) => {
    root.morphTargetInfluences![step % 2] = step % 5 < 2 ? 0 : random(-1, 1.5);
    if (step % 7 > 0) return;
    const [target] = root.geometry.morphAttributes.position!;
    target.applyMatrix4(new Matrix4().makeTranslation(1, 0, 0)).needsUpdate = true;
  };
  return { root, change };
}

function batched(random: Random) {
  const root = scatter(random, new THREE.BatchedMesh(40, 2000, 4000));
  const ids = (root.userData.ids = new Set<number>());
  const parts = [new BoxGeometry(), new THREE.ConeGeometry(1, 1, 4)].map((each) =>
    root.addGeometry(each)
  );
  const pick = <Item>(items: Item[]) => items[Math.floor(random(0, items.length))];
  const add = () => {
    const id = root.addInstance(pick(parts));
    ids.add(id);
    root.setMatrixAt(id, matrixOf(random));
  };
  const changes: ((id: number) => unknown)[] = [
    add,
    (id) => root.setMatrixAt(id, matrixOf(random)),
    (id) => root.setVisibleAt(id, !root.getVisibleAt(id)),
    () => parts.push(root.addGeometry(new THREE.PlaneGeometry(random(1, 3), 2))),
    (id) => root.setGeometryIdAt(id, pick(parts)),
    () => root.setGeometryAt(parts[0], new BoxGeometry(random(1, 3))),
    (id) => ids.delete(id) && root.deleteInstance(id),
  ];
  add();
  add();
  const change = (step: number) => {
    changes[step % changes.length](pick([...ids]));
    // As a render would, between the edit and the camera's frame.
    if (step % 3 === 0)
      (root.geometry.attributes.position as THREE.BufferAttribute).clearUpdateRanges();
  };
  return { root, change };
}

const KINDS: Record<
  string,
  (random: Random) => { root: THREE.Object3D; change(step: number): unknown }
> = {
  'a skinned mesh': (random) => skinned(random, 'attached'),
  'a skinned mesh with a detached skeleton': (random) => skinned(random, 'detached'),
  'a mesh that is both skinned and morphed': (random) => skinned(random, 'attached', true),
  'relative morph targets': (random) => morphed(random, true),
  'absolute morph targets': (random) => morphed(random, false),
  'a BatchedMesh': batched,
  'instances that each have a morph'(random) {
    const root = new THREE.InstancedMesh(withMorphs(new BoxGeometry(), true), undefined, 3);
    const model = new Mesh(root.geometry);
    const change = (step: number) => {
      model.morphTargetInfluences = [random(0, 1), random(-1, 1)];
      root.setMorphAt(step % 3, model);
      root.morphTexture!.needsUpdate = true;
    };
    for (const i of [0, 1, 2]) root.setMatrixAt(i, matrixOf(random));
    return { root, change };
  },
  'an object that turns about a pivot'(random) {
    const root = scatter(random, block([1, 2, 3], [0, 0, 0]));
    return { root, change: (step) => (root.pivot = step % 3 ? vector(random, 2) : null) };
  },
  'quantised vertices'(random) {
    const root = new Mesh(new BoxGeometry(1, 2, 1.5));
    const shorts = [...root.geometry.attributes.position.array].map((n) => n * 32767);
    root.geometry.setAttribute('position', new THREE.Int16BufferAttribute(shorts, 3, true));
    return { root, change: () => scatter(random, root) };
  },
};

describe.each(Object.entries(KINDS))('%s', (_, create) => {
  it('collides where three.js draws it, in the frame of each change', () => {
    const random = seeded(1234567);
    const { root, change } = create(random);
    const set = new ColliderSet();
    let hits = 0;
    for (let step = 0; step < 42; step++) {
      change(step);
      set.refresh(root, null);
      const from = vector(random, 5);
      // Three.js's getters update the objects, but only after the set has read them.
      const triangles = drawnTriangles(root);
      const to = triangles[step % triangles.length]?.getMidpoint(new Vector3()) ?? new Vector3();
      const got = ask(set, from, to, 0.3);
      expect(got.clearance).toBeCloseTo(Math.min(1e3, clearance(triangles, from)), 4);
      expect(got.reach).toBeCloseTo(march(triangles, from, to, 0.3), 3);
      if (got.reach < from.distanceTo(to) - 1e-6) hits++;
    }
    expect(hits).toBeGreaterThan(30);
  });

  it('is left as it was', () => {
    const { root, change } = create(seeded(7654321));
    change(0);
    const read = () => {
      const all: unknown[] = [];
      root.traverse((object) => {
        const {
          matrix,
          matrixWorld,
          matrixWorldNeedsUpdate,
          geometry,
          boundingBox,
          bindMatrixInverse,
        } = object as THREE.SkinnedMesh;
        all.push(matrix, matrixWorld, matrixWorldNeedsUpdate, boundingBox, bindMatrixInverse, {
          ...geometry,
        });
      });
      return JSON.stringify(all);
    };
    const before = read();
    const set = new ColliderSet();
    set.refresh(root, null);
    expect(ask(set, new Vector3(), new Vector3(0, 0, 9), 1).clearance).toBeLessThan(9);
    expect(read()).toBe(before);
  });
});

/** Where the camera ends on an arm of 10 along +z, with a sphere of 0.2. */
const front = (colliders, view = {}) =>
  createGuarded({ colliders, radius: 0.2 }, { radius: 10 }, view);

describe('an LOD arch at z = 4, whose far level is solid', () => {
  function createArch(farDistance: number) {
    const arch = new THREE.LOD().translateZ(4);
    arch.addLevel(group(block([1, 4, 1], [-2, 0, 0]), block([1, 4, 1], [2, 0, 0])));
    return arch.addLevel(block([5, 4, 1], [0, 0, 0]), farDistance);
  }

  it('lets the camera through while that level is not drawn, though other hidden meshes do not', () => {
    const level = group(createArch(50));
    const { camera, step } = front(level);
    step();
    expect(camera.position.z).toBeCloseTo(10, 6);
    level.add(Object.assign(wallAt(7), { visible: false }));
    step();
    expect(camera.position.z).toBeCloseTo(6.8, 3);
  });

  it('holds the camera still where that level would be drawn, with no pumping', () => {
    const arch = createArch(5);
    const { camera, step } = front(arch);
    for (let frame = 0; frame < 120; frame++) {
      step();
      arch.updateMatrixWorld();
      arch.update(camera);
      expect(camera.position.z).toBeCloseTo(3.3, 3);
    }
  });

  it('goes by `visible` when the app picks the level', () => {
    const arch = Object.assign(createArch(50), { autoUpdate: false });
    arch.levels[1].object.visible = false;
    const { camera, step } = front(arch);
    step();
    expect(camera.position.z).toBeCloseTo(10, 6);
    arch.levels[1].object.visible = true;
    step();
    expect(camera.position.z).toBeCloseTo(3.3, 3);
  });
});

describe('what the camera follows is no obstacle', () => {
  const pair = () => [block([1, 1, 1], [0, 0, 2]), block([1, 1, 1], [0, 0, -2])];
  const groupOf = (...targets) => targetGroup(targets.map((target) => ({ target })));

  it.each([
    ['a group’s members', (a, b) => groupOf(a, b)],
    ['members behind a ref, and in an inner group', (a, b) => groupOf(groupOf({ current: a }), b)],
  ])('%s', (_, create) => {
    const members = pair();
    const { camera, step } = front(group(...members), { target: create(members[0], members[1]) });
    step();
    expect(camera.position.z).toBeCloseTo(10, 6);
  });

  it('a member that has left the group, until it has faded out', () => {
    const members = pair();
    const target = groupOf(...members);
    const { camera, step } = front(group(...members), { target });
    step();
    target.remove(members[0]);
    step(2);
    expect(camera.position.z).toBeGreaterThan(9);
    step(120);
    expect(camera.position.z).toBeCloseTo(1.3, 3);
  });

  it('an entity’s own Object3D', () => {
    const mesh = block([2, 2, 2], [0, 0, 0]);
    const Model = trait(() => ({ mesh }));
    const { camera, step, world, setView } = front(group(mesh));
    setView({ transform: Model, target: world.spawn(Model) });
    step();
    expect(camera.position.z).toBeCloseTo(10, 6);
  });

  it('nor does a member fade, while a wall does', () => {
    const meshes = [...pair(), wallAt(5)];
    const own = meshes.map((mesh) => mesh.material);
    const fade = OccluderFadeState({ objects: group(...meshes), static: true });
    createArm({ radius: 10 }, { target: groupOf(meshes[0], meshes[1]) }, fade).step();
    expect(meshes.map((mesh, i) => mesh.material !== own[i])).toEqual([false, false, true]);
  });
});

it('warns of vertices that were freed after upload, and keeps the other colliders', () => {
  const warnings = captureWarnings();
  const freed = wallAt(3);
  Object.assign(freed.geometry.attributes.position, { array: null });
  const { camera, step } = front([freed, wallAt(7)]);
  step(2);
  expect(camera.position.z).toBeCloseTo(6.8, 3);
  expect(warnings).toEqual([expect.stringContaining('only on the GPU')]);
});
