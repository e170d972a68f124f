import fc from 'fast-check';
import * as THREE from 'three';
import { BoxGeometry, BufferGeometry, InstancedMesh, Matrix4, Mesh, Scene, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { ColliderSet, type Colliders } from '../../../src/parts/collision/collider-set';
import { acquireShape, releaseShape } from '../../../src/parts/collision/scene/geometry-shape';
import { approachTriangle, Probe, sweepTriangle } from '../../../src/math/sweep-triangle';
import { clearance, march, worldTriangles } from './judge';
import { block, group, seeded, wallAt } from './shapes';

function probeOf(from: Vector3, to: Vector3, radius: number) {
  const probe = new Probe();
  probe.origin.copy(from);
  probe.aimAt(to);
  probe.radius = radius;
  return probe;
}

/** How far a sphere of 0.2 gets along +z, out of 10, each time it is called. */
function reachIn(colliders: Colliders, ignore?: Colliders) {
  const set = new ColliderSet();
  const reach = () => {
    const probe = probeOf(new Vector3(), new Vector3(0, 0, 10), 0.2);
    set.refresh(colliders, ignore);
    set.query(probe, sweepTriangle);
    return Number(probe.length.toFixed(5));
  };
  return Object.assign(reach, { set });
}

it('agrees with brute force on turned, stretched, sheared, mirrored and instanced meshes', () => {
  const geometries = [
    new THREE.TorusGeometry(1, 0.3, 5, 9),
    new THREE.IcosahedronGeometry(1, 1),
    new THREE.PlaneGeometry(2, 2, 5, 5),
  ];
  let hits = 0;
  fc.assert(
    fc.property(fc.integer({ min: 1e6, max: 2e9 }), (seed) => {
      const random = seeded(seed);
      const vector = (size: number) =>
        new Vector3(random(-size, size), random(-size, size), random(-size, size));
      const scatter = <T extends THREE.Object3D>(object: T) => {
        object.position.copy(vector(1));
        object.rotation.setFromVector3(vector(3));
        object.scale.copy(vector(2));
        object.updateMatrix();
        return object;
      };
      const instanced = new InstancedMesh(geometries[seed % 3], undefined, 2);
      for (const i of [0, 1]) instanced.setMatrixAt(i, scatter(group(new Scene())).matrix);
      const root = scatter(
        group(scatter(new Mesh(geometries[(seed + 1) % 3])), scatter(instanced))
      );
      const [from, to, radius] = [vector(4), vector(2), random(0.01, 0.6)];

      const set = new ColliderSet();
      set.refresh(root, null);
      const probe = probeOf(from, to, radius);
      if (set.query(probe, sweepTriangle)) hits++;
      const near = probeOf(from, from, 50);
      set.query(near, approachTriangle);

      const triangles = worldTriangles(root);
      expect(probe.length).toBeCloseTo(march(triangles, from, to, radius), 4);
      expect(near.radius).toBeCloseTo(clearance(triangles, from), 8);
    }),
    { seed: 5, numRuns: 300 }
  );
  expect(hits).toBeGreaterThan(100);
});

describe('a change counts in the frame that it is made, before anything is drawn', () => {
  it('a move, a turn, a scale, and a move of an ancestor', () => {
    const wall = block([8, 8, 2], [500, 0, 6]);
    const above = group(group(wall));
    const reach = reachIn(wall);
    expect(reach()).toBe(10);
    wall.position.x = 0;
    expect(reach()).toBe(4.8);
    wall.rotation.y = Math.PI / 2;
    expect(reach()).toBe(1.8);
    wall.scale.x = 0.5;
    expect(reach()).toBe(3.8);
    above.position.z = 1;
    expect(reach()).toBe(4.8);
  });

  it('matrices that the app writes itself', () => {
    const wall = wallAt(3);
    const reach = reachIn(wall);
    expect(reach()).toBe(2.8);
    wall.matrixAutoUpdate = false;
    wall.matrix.makeTranslation(0, 0, 5.5);
    expect(reach()).toBe(4.8);
    wall.matrixWorldAutoUpdate = false;
    wall.matrixWorld.makeTranslation(0, 0, 7.5);
    expect(reach()).toBe(6.8);
  });

  it('instances that move, are hidden by a scale of 0 or are counted out', () => {
    const walls = new InstancedMesh(new BoxGeometry(4, 4, 1), undefined, 2);
    const place = (i: number, z: number, scale = 1) => {
      walls.setMatrixAt(i, new Matrix4().makeScale(scale, scale, scale).setPosition(0, 0, z));
      walls.instanceMatrix.needsUpdate = true;
    };
    place(0, 8.5);
    place(1, 5.5);
    const reach = reachIn(walls);
    expect(reach()).toBe(4.8);
    place(1, 3.5, 0);
    expect(reach()).toBe(7.8);
    place(1, 3.5);
    expect(reach()).toBe(2.8);
    walls.count = 1;
    expect(reach()).toBe(7.8);
  });

  it('a ref that fills, a child that loads, and each going away', () => {
    const ref = { current: null as THREE.Object3D | null };
    const reach = reachIn([null, ref]);
    expect(reach()).toBe(10);
    const inner = group(wallAt(7));
    const level = (ref.current = group(inner));
    const holder = group(level);
    const scene = new Scene().add(holder);
    expect(reach()).toBe(6.8);
    const late = wallAt(3);
    inner.add(late);
    expect(reach()).toBe(2.8);
    late.removeFromParent();
    expect(reach()).toBe(6.8);
    scene.remove(holder);
    expect(reach()).toBe(10);
    scene.add(holder);
    expect(reach()).toBe(6.8);
    ref.current = null;
    expect(reach()).toBe(10);
  });

  it('a geometry that is empty, filled, bent, cut short and swapped', () => {
    const mesh = new Mesh<BufferGeometry>(new BufferGeometry());
    const reach = reachIn(mesh);
    expect(reach()).toBe(10);
    mesh.geometry.copy(new THREE.PlaneGeometry(4, 4, 8, 8).translate(0, 0, 3));
    expect(reach()).toBe(2.8);
    mesh.geometry.translate(0, 0, 2);
    expect(reach()).toBe(4.8);
    mesh.geometry.setDrawRange(0, 0);
    expect(reach()).toBe(10);
    mesh.geometry = new BoxGeometry().translate(0, 0, 2);
    expect(reach()).toBe(1.3);
  });
});

it('skips what has no triangles, and triangles that are not numbers', () => {
  const broken = new THREE.PlaneGeometry(4, 4, 8, 8).translate(0, 0, 6);
  broken.attributes.position.setX(0, NaN);
  const box = new BoxGeometry(1, 1, 4);
  const lost = wallAt(NaN);
  const others = [new THREE.Points(box), new THREE.Line(box), new THREE.Sprite(), new Mesh()];
  expect(reachIn(group(...others, lost, new Mesh(broken)))()).toBe(5.8);
});

it('reads quantised, interleaved vertices, and meshes scaled flat', () => {
  const data = new Int16Array([-32767, -32767, 0, 9, 32767, -32767, 0, 9, 0, 32767, 0, 9]);
  const position = new THREE.InterleavedBufferAttribute(
    new THREE.InterleavedBuffer(data, 4),
    3,
    0,
    true
  );
  const mesh = new Mesh(new BufferGeometry().setAttribute('position', position));
  mesh.position.z = 3;
  mesh.scale.z = 0;
  const reach = reachIn(mesh);
  expect(reach()).toBe(2.8);
  mesh.position.x = 2;
  expect(reach()).toBe(10);
});

it('passes through what is ignored or skipped, with its descendants', () => {
  const [first, second] = [group(wallAt(2)), group(wallAt(4))];
  const reach = reachIn([group(first, second, wallAt(6)), first.children[0]], { current: first });
  expect(reach()).toBe(3.8);
  reach.set.skip[0] = second;
  expect(reach()).toBe(5.8);
});

it('builds one tree for a geometry, and frees it with its last user', () => {
  const geometry = new BoxGeometry();
  const level = group(new Mesh(geometry), new Mesh(geometry));
  const [one, other] = [reachIn(level), reachIn(level)];
  const peek = () => {
    const tree = acquireShape(geometry);
    releaseShape(tree);
    return tree;
  };
  one();
  const tree = peek();
  other();
  level.add(new Mesh(geometry));
  one();
  one.set.dispose();
  expect(peek()).toBe(tree);
  expect(tree.revision).toBe(1);
  other.set.dispose();
  expect(peek()).not.toBe(tree);
  expect(Object.values((level as unknown as { _listeners: object })._listeners).flat()).toEqual([]);
});

it('leaves geometries and prototypes as it found them', () => {
  const meshes = [new THREE.TorusKnotGeometry(), new THREE.IcosahedronGeometry(1, 3)].map(
    (geometry) => new Mesh(geometry)
  );
  const snapshot = () =>
    meshes.map(({ geometry }) => [JSON.stringify(geometry), JSON.stringify({ ...geometry })]);
  const before = snapshot();
  expect(reachIn(meshes)()).toBeLessThan(1);
  expect(snapshot()).toEqual(before);
  expect(meshes[1].geometry.index).toBeNull();
  expect('computeBoundsTree' in BufferGeometry.prototype).toBe(false);
  expect(Mesh.prototype.raycast.name).toBe('raycast');
});

it('in a crowd, sees a far collider’s first move, and each later one, in that frame', () => {
  const walls = Array.from({ length: 400 }, () => block([4, 4, 1], [500, 0, 3.5]));
  const reach = reachIn(walls);
  for (const wall of [walls[0], walls[40], walls[399]]) {
    expect(reach()).toBe(10);
    wall.position.x = 0;
    expect(reach()).toBe(2.8);
    for (const x of [500, 0, 500, 500, 0, 500]) {
      wall.position.x = x;
      expect(reach()).toBe(x ? 10 : 2.8);
    }
  }
});
