import * as THREE from 'three';
import { Box3, BoxGeometry, Group, Matrix4, Mesh, MeshBasicMaterial, Vector3 } from 'three';
import { Line2 } from 'three/examples/jsm/lines/Line2.js';
import { LineGeometry } from 'three/examples/jsm/lines/LineGeometry.js';
import { describe, expect, it, vi } from 'vitest';
import { createScene, expectNear } from '../../support/scene';

const FRONT = { theta: 0, phi: Math.PI / 2 };
const NOW = { immediate: true };
const at = (x: number, y = 0, z = 0) => new Matrix4().makeTranslation(x, y, z);
const floats = (...values: number[]) => new THREE.Float32BufferAttribute(values, 3);
const geometryOf = (position) => new THREE.BufferGeometry().setAttribute('position', position);

function cube(size = 2, x = 0) {
  const mesh = new Mesh(new BoxGeometry(size, size, size), new MeshBasicMaterial());
  mesh.position.x = x;
  return mesh;
}

function placeFor(subject, orbit = FRONT, options = {}) {
  const { handle, camera, step, destroy } = createScene({ orbit });
  void handle.fit(subject, { ...NOW, ...options });
  step();
  destroy();
  return camera.position;
}

/** The subject is framed as this box, worked out by hand, would be: from the front and a corner. */
function expectBox(subject, min: number[], max: number[]) {
  const box = new Box3(new Vector3(...min), new Vector3(...max));
  for (const orbit of [FRONT, { theta: 1, phi: 1 }]) {
    expectNear(placeFor(subject, orbit), placeFor(box, orbit), 1e-3);
  }
}

/** A 2-unit cube whose top follows `tip`, beside its bones as in a glTF file. */
function skinned() {
  const geometry = new BoxGeometry(2, 2, 2);
  const { position } = geometry.attributes;
  const each = (values) => Array.from({ length: position.count }, (_, i) => values(i)).flat();
  const indices = each((i) => [position.getY(i) > 0 ? 1 : 0, 0, 0, 0]);
  const weights = each(() => [1, 0, 0, 0]);
  geometry.setAttribute('skinIndex', new THREE.Uint16BufferAttribute(indices, 4));
  geometry.setAttribute('skinWeight', new THREE.Float32BufferAttribute(weights, 4));
  const [root, tip] = [new THREE.Bone(), new THREE.Bone()];
  const mesh = new THREE.SkinnedMesh(geometry);
  const model = new Group().add(mesh, root.add(tip));
  mesh.bind(new THREE.Skeleton([root, tip]));
  return { model, mesh, tip };
}

function morphing(isRelative: boolean) {
  const geometry = geometryOf(floats(0, 0, 0, 1, 0, 0, 0, 1, 1));
  geometry.morphTargetsRelative = isRelative;
  geometry.morphAttributes.position = [
    isRelative ? floats(0, 0, 0, 8, 0, 0, 0, 0, 0) : floats(0, 0, 0, 9, 0, 0, 0, 1, 1),
  ];
  return geometry;
}

describe('a skinned model', () => {
  it('is measured where it will be drawn, before it has been', () => {
    const { model, mesh } = skinned();
    model.scale.setScalar(2);
    model.position.set(10, 0, 0);
    expectBox(model, [8, -2, -2], [12, 2, 2]);
    expect([mesh.boundingBox, mesh.boundingSphere, mesh.geometry.boundingBox]).toEqual([
      null,
      null,
      null,
    ]);
  });

  it('is measured in its present pose, with bones outside the subject', () => {
    const { mesh, tip } = skinned();
    expectBox(mesh, [-1, -1, -1], [1, 1, 1]);
    tip.position.y = 3;
    expectBox(mesh, [-1, -1, -1], [1, 4, 1]);
  });

  it('may be instanced too, as WebGPURenderer allows', () => {
    const { model, mesh, tip } = skinned();
    const array = new Float32Array([...at(-5).elements, ...at(5).elements]);
    const instanceMatrix = new THREE.InstancedBufferAttribute(array, 16);
    Object.assign(mesh, { isInstancedMesh: true, count: 2, instanceMatrix });
    tip.position.y = 3;
    expectBox(model, [-6, -1, -1], [6, 4, 1]);
  });
});

describe('instances', () => {
  it('are measured where they are now, and keep their cached bounds', () => {
    const mesh = new THREE.InstancedMesh(new BoxGeometry(), undefined, 2);
    const spread = (x: number) => [-x, x].forEach((each, i) => mesh.setMatrixAt(i, at(each)));
    spread(1);
    mesh.computeBoundingBox();
    expectNear(placeFor(mesh), [0, 0, 2.94], 0.005);
    spread(10);
    expectNear(placeFor(mesh), [0, 0, 17.55], 0.005);
    expect(mesh.boundingBox!.max.x).toBe(1.5);
  });

  it('past count, or scaled to nothing, are left out', () => {
    const mesh = new THREE.InstancedMesh(new BoxGeometry(2, 2, 2), undefined, 3);
    mesh.setMatrixAt(0, at(7));
    mesh.setMatrixAt(1, new Matrix4().makeScale(0, 0, 0));
    mesh.count = 2;
    expectBox(mesh, [6, -1, -1], [8, 1, 1]);
  });

  it('each have their own morph', () => {
    const mesh = new THREE.InstancedMesh(morphing(true), undefined, 2);
    mesh.setMatrixAt(1, at(0, 5));
    [0.5, 0].forEach((weight, i) =>
      mesh.setMorphAt(i, { morphTargetInfluences: [weight] } as Mesh)
    );
    expectBox(mesh, [0, 0, 0], [5, 6, 1]);
  });

  it('of a BatchedMesh count unless hidden or deleted', () => {
    const batch = new THREE.BatchedMesh(8, 100, 200);
    const ids = [1, 4].map((size) => batch.addGeometry(new BoxGeometry(size, size, size)));
    [50, -50, -3, 6].forEach((x, i) => batch.setMatrixAt(batch.addInstance(ids[i % 2]), at(x)));
    batch.deleteInstance(0);
    batch.setVisibleAt(1, false);
    batch.position.y = 1;
    expectBox(batch, [-3.5, -1, -2], [8, 3, 2]);
    expect(batch.boundingBox).toBeNull();
  });
});

describe('what is hidden', () => {
  it.each([
    ['visible', (mesh) => (mesh.visible = false)],
    ['its material', (mesh) => (mesh.material.visible = false)],
    ['its layers', (mesh) => mesh.layers.set(3)],
    ['a scale of 0', (mesh) => mesh.scale.setScalar(0)],
  ])('by %s is left out', (_, hide) => {
    const far = cube(2, 50);
    hide(far);
    expectNear(placeFor(new Group().add(cube(), far)), [0, 0, 3.17], 0.005);
  });

  it('as a whole is still measured', () => {
    const [near, far] = [cube(), cube(2, 50)];
    const group = new Group().add(near, far);
    group.visible = far.visible = false;
    expectNear(placeFor(group), [0, 0, 3.17], 0.005);
    near.visible = false;
    expectBox(group, [-1, -1, -1], [51, 1, 1]);
  });

  it("includes an LOD's far levels, whichever is showing", () => {
    const lod = new THREE.LOD().addLevel(cube(), 0).addLevel(cube(9), 100);
    expectBox(lod, [-1, -1, -1], [1, 1, 1]);
    lod.levels[0].object.visible = false;
    expectBox(lod, [-1, -1, -1], [1, 1, 1]);
    lod.autoUpdate = false;
    expectBox(lod, [-4.5, -4.5, -4.5], [4.5, 4.5, 4.5]);
  });
});

describe('geometry', () => {
  it.each([true, false])('is morphed as it is now (relative: %s)', (isRelative) => {
    for (const object of [new Mesh(morphing(isRelative)), new THREE.Points(morphing(isRelative))]) {
      expectBox(object, [0, 0, 0], [1, 1, 1]);
      object.morphTargetInfluences![0] = 0.25;
      expectBox(object, [0, 0, 0], [3, 1, 1]);
    }
  });

  it('may be quantized and interleaved, and is read again once it is changed', () => {
    const array = new Int16Array([0, 0, 0, 999, 32767, 0, 0, 999, 0, 32767, -32767, 999]);
    const buffer = new THREE.InterleavedBuffer(array, 4);
    const mesh = new Mesh(geometryOf(new THREE.InterleavedBufferAttribute(buffer, 3, 0, true)));
    mesh.scale.set(-4, 2, 1);
    expectBox(mesh, [-4, 0, -1], [0, 2, 0]);
    array[0] = -32767;
    buffer.needsUpdate = true;
    expectBox(mesh, [-4, 0, -1], [4, 2, 0]);
  });

  it('counts only within its draw range, index and visible groups', () => {
    const geometry = geometryOf(floats(0, 0, 0, 99, 0, 0, 1, 0, 0, 0, 1, 1, 0, 7, 0));
    expectBox(new THREE.Line(geometry.clone().setIndex(null)), [0, 0, 0], [99, 7, 1]);
    const mesh = new Mesh(geometry.setIndex([0, 2, 3, 0, 2, 4]));
    expectBox(mesh, [0, 0, 0], [1, 7, 1]);
    geometry.setDrawRange(0, 3);
    expectBox(mesh, [0, 0, 0], [1, 1, 1]);
    geometry.setDrawRange(0, Infinity);
    geometry.addGroup(0, 3, 0);
    geometry.addGroup(3, 3, 1);
    mesh.material = [new MeshBasicMaterial({ visible: false }), new MeshBasicMaterial()];
    expectBox(mesh, [0, 0, 0], [1, 7, 0]);
  });

  it('of a wide line is its points, and not the quad that draws them', () => {
    const line = new Line2(new LineGeometry().setPositions([5, 5, 5, 6, 8, 5, 9, 5, 7]));
    expectBox(line, [5, 5, 5], [9, 8, 7]);
  });

  it('that a shader places goes by the box that it declares', () => {
    const geometry = new THREE.InstancedBufferGeometry();
    geometry.setAttribute('position', floats(0, 0, 0, 1, 0, 0, 0, 1, 0));
    geometry.boundingBox = new Box3(new Vector3(-3, 0, 0), new Vector3(3, 2, 0));
    expectBox(new Mesh(geometry), [-3, 0, 0], [3, 2, 0]);
  });

  it('is read once, however many copies and fits there are', () => {
    const geometry = new BoxGeometry();
    const getX = vi.spyOn(geometry.attributes.position, 'getX');
    const group = new Group().add(
      new Mesh(geometry),
      new THREE.InstancedMesh(geometry, undefined, 50)
    );
    expectBox(group, [-0.5, -0.5, -0.5], [0.5, 0.5, 0.5]);
    expect(getX).toHaveBeenCalledTimes(24);
  });

  it('with a vertex that is NaN is refused', () => {
    const mesh = new Mesh(geometryOf(floats(0, 0, 0, 1, NaN, 0, 0, 1, 1)));
    expect(() => placeFor(mesh)).toThrow('not finite');
  });
});

it('a sprite faces the camera, about its center', () => {
  const sprite = new THREE.Sprite();
  sprite.scale.set(4, 2, 1);
  sprite.center.set(0.5, 0);
  // From +X it is 4 wide: half of that, over tan 30° and the aspect.
  const place = placeFor(sprite, { theta: Math.PI / 2, phi: Math.PI / 2 }, { padding: 0 });
  expectNear(place, [(2 * Math.sqrt(3)) / (4 / 3), 1, 0]);
});
