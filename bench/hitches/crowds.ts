// Steady frames among many colliders.
import * as THREE from 'three';
import type { Contender, Run } from '../harness';
import { createView, type Kit } from './view';

const BOX = new THREE.BoxGeometry(6, 6, 1);
const MATERIAL = new THREE.MeshBasicMaterial();

/** The first is in the camera's way, and the rest are in a spiral round it. */
function placeAt(i: number, out: THREE.Vector3) {
  return i === 0
    ? out.set(0, 0, 5)
    : out.setFromCylindricalCoords(Math.sqrt(300 + i * 40), i * 2.4, 0);
}

function run(kit: Kit, colliders: THREE.Object3D, options: Options, change?: Run['frame']): Run {
  const view = createView(
    kit,
    options.isFade
      ? kit.OccluderFadeState({ objects: colliders, ...options.props })
      : kit.CameraCollisionState({ colliders, ...options.props })
  );
  return {
    frame(index) {
      change?.(index);
      view.frame(index);
    },
    check() {
      const wall = colliders.children[0] as THREE.Mesh;
      const isDone = options.isFade ? wall.material !== MATERIAL : view.camera.position.z < 4.5;
      if (!isDone) throw new Error('The wall was missed.');
    },
    dispose: view.dispose,
  };
}

interface Options {
  props?: { static?: boolean };
  isFade?: boolean;
  /** A child is added or removed in each frame. */
  hasBullet?: boolean;
  /** The instance that moves is named by `addUpdateRange`. */
  hasRange?: boolean;
}

export const meshes = (
  name: string,
  kit: Kit,
  count: number,
  options: Options = {}
): Contender => ({
  name,
  setup() {
    const level = new THREE.Group();
    for (let i = 0; i < count; i++) {
      const mesh = new THREE.Mesh(BOX, MATERIAL);
      placeAt(i, mesh.position);
      level.add(mesh);
    }
    const bullet = new THREE.Mesh(BOX, MATERIAL).translateY(20);
    const shoot = () => (bullet.parent ? level.remove(bullet) : level.add(bullet));
    return run(kit, level, options, options.hasBullet ? shoot : undefined);
  },
});

export const instances = (name: string, kit: Kit, options: Options = {}): Contender => ({
  name,
  setup() {
    const mesh = new THREE.InstancedMesh(BOX, MATERIAL, 100_000);
    const [matrix, place] = [new THREE.Matrix4(), new THREE.Vector3()];
    for (let i = 0; i < mesh.count; i++) mesh.setMatrixAt(i, matrix.setPosition(placeAt(i, place)));
    return run(kit, mesh, options, (index) => {
      mesh.setMatrixAt(50_000, matrix.setPosition(30, index % 20, 0));
      mesh.instanceMatrix.clearUpdateRanges();
      if (options.hasRange) mesh.instanceMatrix.addUpdateRange(50_000 * 16, 16);
      mesh.instanceMatrix.needsUpdate = true;
    });
  },
});
