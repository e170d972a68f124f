import fc from 'fast-check';
import { CameraCollisionState } from 'koota-camera/core';
import * as THREE from 'three';
import { BoxGeometry, Matrix4, Mesh, Vector3, type Object3D } from 'three';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { sweepTriangle } from '../../../src/math/sweep-triangle';
import { ColliderSet } from '../../../src/parts/collision/collider-set';
import { InstanceTable } from '../../../src/parts/collision/scene/instance-table';
import { WatchedObject } from '../../../src/parts/collision/scene/watched-object';
import { BoxTree } from '../../../src/parts/collision/trees/box-tree';
import { captureWarnings } from '../../support/scene';
import { ask, drawnTriangles, probeOf } from './drawn';
import { createGuarded } from './guarded';
import { clearance, march } from './judge';
import { group, seeded, wallAt } from './shapes';

const BOX = new BoxGeometry();
const CTX = { keepAwake() {}, warn() {} };
const ORIGIN = new Vector3();
const AHEAD = new Vector3(0, 0, 10);

function spyOn(...[object, name]: [object, string]) {
  const spy = vi.spyOn(object as Record<string, () => number>, name);
  onTestFinished(() => spy.mockRestore());
  return spy;
}

/** 80,000 triangles at z = 3. */
const fineWall = () => new Mesh(new THREE.PlaneGeometry(40, 40, 200, 200).translate(0, 0, 3));

it('gives the same answers, to the bit, however much has been built, and brute force agrees', () => {
  const geometry = new THREE.TorusKnotGeometry(3, 1, 500, 24);
  const triangles = drawnTriangles(new Mesh(geometry));
  const [whole, sliced] = [geometry, geometry.clone()].map((each) => {
    const set = new ColliderSet();
    set.refresh(new Mesh(each), null);
    return set;
  });
  const onReady = vi.fn();
  while (onReady.mock.calls.length === 0) whole.buildAhead(CTX, onReady);
  const random = seeded(2468013);
  const vector = () => new Vector3(random(-6, 6), random(-6, 6), random(-3, 3));
  const ray = new THREE.Ray();
  for (let frame = 0; frame < 24; frame++) {
    const [from, to] = [vector(), vector()];
    expect(ask(sliced, from, to, 0.3)).toEqual(ask(whole, from, to, 0.3));
    const got = ask(sliced, from, to, 0);
    expect(got.clearance).toBeCloseTo(clearance(triangles, from), 8);
    ray.origin.copy(from);
    ray.lookAt(to);
    let reach = from.distanceTo(to);
    for (const { a, b, c } of triangles) {
      if (ray.intersectTriangle(a, b, c, false, to)) reach = Math.min(reach, to.distanceTo(from));
    }
    expect(got.reach).toBeCloseTo(reach, 8);
    if (frame % 3 === 2) sliced.buildAhead(CTX);
  }
});

it('follows any run of changes to the scene and the lists, as brute force does', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1e6, max: 2e9 }), (seed) => {
      const random = seeded(seed);
      const pick = <Item>(items: Item[]) => items[Math.floor(random(0, items.length))];
      const vector = () => new Vector3(random(-4, 4), random(-4, 4), random(-4, 4));
      const scene = new THREE.Scene();
      const crowd = new THREE.InstancedMesh(BOX, undefined, 12);
      const shapes = [BOX.clone(), new THREE.TetrahedronGeometry()];
      const meshes = Array.from({ length: 14 }, () => new Mesh(pick(shapes)));
      const objects: Object3D[] = [crowd, ...meshes, new THREE.Group(), new THREE.Group()];
      const isUnder = (object: Object3D | null, list: Object3D[]) =>
        !!object && (list.includes(object) || isUnder(object.parent, list));
      for (const object of objects) scene.add(object).children.at(-1)!.position.copy(vector());
      let [roots, ignored]: Object3D[][] = [objects.slice(0, 12), []];
      const changes: ((object: Object3D, other: Object3D) => unknown)[] = [
        (object) => object.position.copy(vector()),
        (object) => object.rotateX(1),
        (object) => scene.add(object),
        (object, other) => isUnder(other, [object]) || other.add(object),
        (object, other) => isUnder(other, [object]) || other.add(object),
        (object) => roots.includes(object) || object.removeFromParent(),
        (object) => (roots = isUnder(object, [scene]) ? [object, ...roots] : roots),
        (object) => (roots = roots.filter((root) => root !== object)),
        (object) => (ignored = random(0, 1) < 0.5 ? [object] : []),
        () => (pick(meshes).geometry = pick(shapes)),
        () => pick(shapes).translate(0.2, 0, 0),
        () => (crowd.count = Math.floor(random(0, 13))),
        () => {
          crowd.setMatrixAt(Math.floor(random(0, 12)), new Matrix4().setPosition(vector()));
          crowd.instanceMatrix.needsUpdate = true;
        },
      ];
      const set = new ColliderSet();
      for (let frame = 0; frame < 25; frame++) {
        set.refresh(roots, ignored);
        const [from, to] = [vector(), vector()];
        const got = ask(set, from, to, 0.2);
        scene.updateMatrixWorld();
        const triangles = roots
          .filter((root) => isUnder(root, [scene]))
          .flatMap((root) => drawnTriangles(root, (object) => isUnder(object, ignored)));
        expect(got.clearance).toBeCloseTo(Math.min(1e3, clearance(triangles, from)), 5);
        if (frame % 5 === 0) expect(got.reach).toBeCloseTo(march(triangles, from, to, 0.2), 3);
        for (let i = 0; i < 3; i++) {
          pick(changes)(pick(objects), pick(objects));
          // A root that was never seen in the scene would still count, which the judge cannot know.
          roots = roots.filter((root) => isUnder(root, [scene]));
        }
      }
      set.dispose();
      const listeners = [scene, ...objects].flatMap((each) =>
        Object.values(each['_listeners'] ?? {})
      );
      expect(listeners.flat()).toEqual([]);
    }),
    { seed: 15, numRuns: 30 }
  );
});

describe('a tree that arrives', () => {
  it('stops the camera from the first frame, is built in slices, and then calls onReady once', () => {
    const [level, onReady] = [new THREE.Group(), vi.fn()];
    const spies = ['open', 'split'].map((name) => spyOn(BoxTree.prototype, name));
    const { camera, step } = createGuarded({ colliders: level, radius: 0.2, onReady });
    step(3);
    level.add(fineWall());
    const work: number[] = [];
    while (onReady.mock.calls.length === 0) {
      for (const spy of spies) spy.mockClear();
      step();
      work.push(
        spies.flatMap((spy) => spy.mock.results).reduce((sum, { value }) => sum + value, 0)
      );
      expect(camera.position.z).toBeCloseTo(2.8, 3);
    }
    expect(work.length).toBeGreaterThan(4);
    expect(Math.max(...work)).toBeLessThan(20_000);

    level.add(new Mesh((level.children[0] as Mesh).geometry));
    step(3);
    expect(onReady).toHaveBeenCalledTimes(1);
    level.add(wallAt(9));
    step(3);
    expect(onReady).toHaveBeenCalledTimes(2);
  });

  it('has the same walls for a probe that wanders while it is being sorted', () => {
    const [set, wall, random] = [new ColliderSet(), fineWall().rotateZ(1), seeded(1122334)];
    wall.scale.set(3, 0.7, 1);
    const level = group(wall);
    const from = new Vector3();
    for (let frame = 0; frame < 30; frame++) {
      // Each small tree is sorted between two slices of the large one.
      level.add(wallAt(-50));
      set.refresh(level, null);
      set.query(probeOf(new Vector3(0, 0, -45), new Vector3(0, 0, -55), 1), sweepTriangle);
      from.add(new Vector3(random(-1, 1), random(-1, 1), 0));
      const probe = probeOf(from, from.clone().setZ(4), 0.2);
      set.query(probe, sweepTriangle);
      expect(probe.length).toBeCloseTo(2.8, 6);
      set.buildAhead(CTX);
    }
    let triangles = 0;
    set.skip.push(...level.children.slice(1));
    set.query(probeOf(ORIGIN, ORIGIN, 200), () => ++triangles < 0);
    expect(triangles).toBe(80_000);
  });

  it('leaves nothing running if collision is removed half-way', async () => {
    const [wall, onReady] = [fineWall(), vi.fn()];
    const { step, entity } = createGuarded({ colliders: wall, onReady });
    step(3);
    entity.remove(CameraCollisionState);
    const split = spyOn(BoxTree.prototype, 'split');
    step(60);
    await new Promise((resolve) => setTimeout(resolve));
    expect([split.mock.calls, onReady.mock.calls]).toEqual([[], []]);
    expect(Object.values(wall['_listeners']).flat()).toEqual([]);
  });

  it('is ready even if its vertices change in every frame, and holds if onReady throws', () => {
    const [wall, warnings] = [fineWall(), captureWarnings()];
    const onReady = () => {
      throw new Error('Oops');
    };
    const { camera, step } = createGuarded({ colliders: wall, radius: 0.2, onReady });
    for (let frame = 0; frame < 3; frame++) {
      wall.geometry.attributes.position.needsUpdate = true;
      step();
      expect(camera.position.z).toBeCloseTo(2.8, 3);
    }
    expect(warnings).toEqual([expect.stringContaining('onReady threw')]);
  });

  it.each([true, false])(
    'has every triangle, in rows or shuffled, beside bad vertices; indexed: %s',
    (isIndexed) => {
      const random = seeded(8642097);
      for (const isShuffled of [false, true]) {
        const wall = fineWall();
        const { index, attributes } = wall.geometry;
        const before = index!.array.slice();
        // 7,919 and 80,000 share no factor, so this takes each triangle once.
        for (let i = 0; isShuffled && i < 240_000; i += 3) {
          index!.array.set(before.subarray((i * 7919) % 240_000, ((i * 7919) % 240_000) + 3), i);
        }
        attributes.position.setX(0, Infinity);
        attributes.position.setY(200, NaN);
        if (!isIndexed) wall.geometry = wall.geometry.toNonIndexed();
        const set = new ColliderSet();
        set.refresh(wall, null);
        for (let i = 0; i < 100; i++) {
          const from = new Vector3(random(-19.5, 19.5), i < 40 ? 19.9 : random(-20, 20), 0);
          expect(ask(set, from, from.clone().setZ(9), 0).reach).toBeCloseTo(3, 6);
        }
        let triangles = 0;
        set.query(probeOf(ORIGIN, ORIGIN, 100), () => ++triangles < 0);
        // One corner of the plane is in one triangle, and the other in two.
        expect(triangles).toBe(80_000 - 3);
      }
    }
  );

  it('copes with triangles that all lie on one spot', () => {
    const stack = new THREE.PlaneGeometry(4, 4).translate(0, 0, 3);
    stack.setIndex(Array.from({ length: 3000 }, () => [0, 2, 1, 2, 3, 1]).flat());
    const set = new ColliderSet();
    set.refresh(new Mesh(stack), null);
    expect(ask(set, ORIGIN, AHEAD, 0.2).reach).toBeCloseTo(2.8, 6);
  });
});

describe('among 10,000 colliders', () => {
  const placeOf = (i: number) => new Vector3(20 + (i % 100) * 2, 0, Math.floor(i / 100) * 2);

  function createCrowd(isStatic: boolean) {
    const [level, set] = [new THREE.Group(), new ColliderSet()];
    const material = new THREE.MeshBasicMaterial();
    for (let i = 0; i < 10_000; i++) {
      level.add(new Mesh(i === 9000 ? BOX.clone() : BOX, material));
      level.children[i].position.copy(placeOf(i));
    }
    const reach = () => {
      set.refresh(level, null, isStatic);
      return ask(set, ORIGIN, AHEAD, 0.2).reach;
    };
    expect(reach()).toBe(10);
    return { level, set, reach };
  }

  it('new vertices, a move and a child count in that frame, and only they are placed again', () => {
    const { level, reach } = createCrowd(false);
    const place = spyOn(WatchedObject.prototype, 'place');
    const { geometry, position } = level.children[9000] as Mesh;
    geometry.translate(-position.x, 0, 7.5 - position.z);
    expect(reach()).toBeCloseTo(6.8, 4);
    level.children[123].position.set(0, 0, 5.5);
    expect(reach()).toBeCloseTo(4.8, 4);
    level.add(wallAt(3));
    expect(reach()).toBeCloseTo(2.8, 4);
    // Those three, and their parent, which has nothing to do.
    expect(new Set(place.mock.contexts).size).toBe(4);
  });

  it('static ones are not read again, yet children come and go', () => {
    const { level, reach } = createCrowd(true);
    const get = vi.fn(() => true);
    Object.defineProperty(level.children[5], 'matrixAutoUpdate', { get });
    const wall = wallAt(3);
    level.add(wall);
    expect(reach()).toBeCloseTo(2.8, 4);
    level.remove(wall);
    expect(reach()).toBe(10);
    expect(get).not.toHaveBeenCalled();
  });

  it('a static one counts once its geometry arrives', () => {
    const { level, reach } = createCrowd(true);
    const wall = wallAt(3);
    const { geometry } = wall;
    wall.geometry = new THREE.BufferGeometry();
    level.add(wall);
    expect(reach()).toBe(10);
    wall.geometry = geometry;
    expect(reach()).toBeCloseTo(2.8, 4);
  });

  it('all may go before any query has come their way', () => {
    const [level, set] = [new THREE.Group(), new ColliderSet()];
    // Two far clusters, so that each is one node that has not been split.
    for (let i = 0; i < 200; i++) level.add(new Mesh(BOX).translateX((i % 2) * 1e4 + i / 100));
    set.refresh(level, null);
    expect(set.query(probeOf(ORIGIN, AHEAD, 0.2), sweepTriangle)).not.toBeNull();
    level.remove(...level.children.filter((_, i) => i % 2));
    set.refresh(level, null);
    expect(
      set.query(probeOf(new Vector3(1e4, 0, -5), new Vector3(1e4, 0, 5), 2), sweepTriangle)
    ).toBeNull();
  });

  it('a ray of no width or end meets only what is along it', () => {
    const { set } = createCrowd(true);
    const ray = probeOf(new Vector3(21, 0, -5), new Vector3(21, 0, 0), 0);
    ray.length = Infinity;
    set.gather(ray);
    expect(set.nearCount).toBe(0);
    ray.origin.x = 22.2;
    set.gather(ray);
    expect(set.nearCount).toBe(100);
    const query = vi.fn(sweepTriangle);
    set.query(ray, query);
    expect(ray.length).toBeCloseTo(4.5, 9);
    expect(query.mock.calls.length).toBeLessThan(60);
  });

  it('one instance that moves is the only one placed again, with or without a range', () => {
    const crowd = new THREE.InstancedMesh(BOX, undefined, 10_000);
    for (let i = 0; i < crowd.count; i++)
      crowd.setMatrixAt(i, new Matrix4().setPosition(placeOf(i)));
    const [level, set] = [group(crowd), new ColliderSet()];
    set.refresh(level, null);
    const place = spyOn(InstanceTable.prototype, 'place');
    const move = (i: number, z: number, hasRange: boolean) => {
      crowd.instanceMatrix.clearUpdateRanges();
      crowd.setMatrixAt(i, new Matrix4().setPosition(0, 0, z + 0.5));
      if (hasRange) crowd.instanceMatrix.addUpdateRange(i * 16, 16);
      crowd.instanceMatrix.needsUpdate = true;
    };
    const reach = () => (set.refresh(level, null), ask(set, ORIGIN, AHEAD, 0.2).reach);
    move(7, 8, false);
    expect(reach()).toBeCloseTo(7.8, 4);
    move(9999, 6, true);
    expect(reach()).toBeCloseTo(5.8, 4);
    // A render has cleared the first of these two ranges.
    move(40, 3, true);
    move(41, 9, true);
    expect(reach()).toBeCloseTo(2.8, 4);
    expect(place).toHaveBeenCalledTimes(4);
  });
});
