// One call of `fit`, against three.js's box round the same object with its cached bounds cleared.
import { createWorld } from 'koota';
import * as kit from 'koota-camera/core';
import * as THREE from 'three';
import { createCamera, DT } from '../contenders';
import type { Suite } from '../harness';

/** `change` marks the model as edited before each call. Each model is `width` wide, from x = 0. */
function suiteFor<Model extends THREE.Object3D>(
  name: string,
  width: number,
  create: () => Model,
  change: (model: Model) => void
): Suite {
  const check = (middle: number) => {
    if (!(Math.abs(middle - width / 2) < 0.01)) throw new Error(`The middle is at ${middle}.`);
  };
  const setupKit = () => {
    const world = createWorld();
    const view = world.spawn(
      kit.IsCamera,
      kit.CameraOrbit,
      kit.CameraRef({ camera: createCamera() })
    );
    const [handle, model] = [kit.getCameraHandle(view), create()];
    return {
      frame() {
        change(model);
        void handle.fit(model, { immediate: true });
      },
      check() {
        kit.updateTime(world, DT);
        kit.updateCamera(world);
        check(handle.target.x);
      },
      dispose: () => world.destroy(),
    };
  };
  const setupThree = () => {
    const [box, model] = [new THREE.Box3(), create()];
    return {
      frame() {
        change(model);
        box.setFromObject(model);
      },
      check: () => check((box.min.x + box.max.x) / 2),
    };
  };
  return {
    name,
    contenders: [
      { name: 'koota-camera', setup: setupKit },
      { name: 'Box3.setFromObject', setup: setupThree },
    ],
  };
}

const createTerrain = () =>
  new THREE.Mesh(new THREE.PlaneGeometry(2, 2, 1000, 500).translate(1, 0, 0));

function createInstances() {
  const mesh = new THREE.InstancedMesh(new THREE.SphereGeometry(0.5), undefined, 100_000);
  const matrix = new THREE.Matrix4();
  for (let i = 0; i < mesh.count; i++) {
    mesh.setMatrixAt(i, matrix.makeTranslation((i % 100) + 0.5, 0, i / 100));
  }
  return mesh;
}

export default [
  suiteFor('fit, 1,000,000 new triangles', 2, createTerrain, ({ geometry }) => {
    geometry.attributes.position.needsUpdate = true;
    geometry.boundingBox = null;
  }),
  suiteFor('fit, the same triangles again', 2, createTerrain, () => {}),
  suiteFor('fit, 100,000 instances', 100, createInstances, (mesh) => (mesh.boundingBox = null)),
];
