// How far collision jerks the camera: distances and counts, for the tests and for the benchmark.
import CameraControls from 'camera-controls';
import { createWorld } from 'koota';
import {
  CameraCollisionState,
  CameraOrbit,
  CameraRef,
  CameraShot,
  CameraView,
  getCameraHandle,
  IsCamera,
  OrbitRigState,
  updateCamera,
  updateTime,
  type CameraCollisionOptions,
} from 'koota-camera/core';
import * as THREE from 'three';
import { acceleratedRaycast, MeshBVH } from 'three-mesh-bvh';

CameraControls.install({ THREE });
globalThis.DOMRect ??= class {} as unknown as typeof DOMRect;

const PHI = 1.35;

/** A camera on an arm, among the meshes of `level`. */
export interface Follower {
  camera: THREE.Camera;
  /** One frame, with the pivot and the heading as given. */
  frame(pivot: THREE.Vector3, theta: number, dt: number): void;
  /** Flies to look at `focus`, keeping the arm; `frame` is not to be used after it. */
  fly(focus: THREE.Vector3): (dt: number) => void;
  /** The same by a blend to another shot. */
  blend?(focus: THREE.Vector3): (dt: number) => void;
  dispose(): void;
}

export type Library = (level: THREE.Object3D, radius: number) => Follower;

const createCamera = () => new THREE.PerspectiveCamera(60, 16 / 9, 0.1, 1000);

export const kootaCamera =
  (options: Partial<CameraCollisionOptions> = {}): Library =>
  (colliders, radius) => {
    const [world, camera, target] = [createWorld(), createCamera(), new THREE.Vector3()];
    const view = world.spawn(
      IsCamera,
      CameraRef({ camera }),
      CameraView({ target }),
      OrbitRigState({ radius, phi: PHI, radiusMin: 0, halfLife: 0 }),
      CameraCollisionState({ colliders, ...options })
    );
    const step = (dt: number) => {
      updateTime(world, dt);
      updateCamera(world);
    };
    const handle = getCameraHandle(view);
    return {
      camera,
      frame(pivot, theta, dt) {
        target.copy(pivot);
        view.set(CameraOrbit, { theta, targetTheta: theta });
        step(dt);
      },
      fly(focus) {
        const position = camera.position.clone().sub(target).add(focus);
        void handle.flyTo({ position, target: focus }, { duration: 1.5 });
        return step;
      },
      blend(focus) {
        const shot = CameraShot({ target: focus, blend: { duration: 1.5 } });
        world.spawn(shot, OrbitRigState({ radius, theta: 0, phi: PHI }));
        return step;
      },
      dispose: () => world.destroy(),
    };
  };

export const cameraControls: Library = (level, radius) => {
  const camera = createCamera();
  const controls = new CameraControls(camera);
  level.updateMatrixWorld();
  level.traverse((object) => {
    const mesh = object as THREE.Mesh;
    if (!mesh.isMesh) return;
    const copy = new THREE.Mesh(mesh.geometry.clone().applyMatrix4(mesh.matrixWorld));
    copy.geometry.boundsTree = new MeshBVH(copy.geometry);
    copy.raycast = acceleratedRaycast;
    controls.colliderMeshes.push(copy);
  });
  void controls.dollyTo(radius);
  controls.update(1);
  return {
    camera,
    frame({ x, y, z }, theta, dt) {
      void controls.moveTo(x, y, z);
      void controls.rotateTo(theta, PHI);
      controls.update(dt);
    },
    fly({ x, y, z }) {
      controls.smoothTime = 0.5;
      void controls.moveTo(x, y, z, true);
      return (dt) => void controls.update(dt);
    },
    dispose() {},
  };
};

function box(width: number, height: number, depth: number, x: number, z: number) {
  return new THREE.Mesh(new THREE.BoxGeometry(width, height, depth).translate(x, height / 2, z));
}

/** Each stands 2 m behind a walk along the x axis. */
export const pillars = () =>
  new THREE.Group().add(...[6, 12, 15, 24].map((x) => box(0.6, 8, 0.6, x, 2)));
export const wall = () => box(10, 8, 0.6, 15, 2);

/** The arm's length in each frame of a walk at 4 m/s, with a 6 m arm. */
export function walkPast(library: Library, level: THREE.Object3D, hz = 60) {
  const follower = library(level, 6);
  const pivot = new THREE.Vector3();
  const lengths = Array.from({ length: 8 * hz + 1 }, (_, frame) => {
    follower.frame(pivot.set((4 * frame) / hz, 1.6, 0), 0, 1 / hz);
    return follower.camera.position.distanceTo(pivot);
  });
  follower.dispose();
  return lengths;
}

export const pullIns = (lengths: number[]) => lengths.slice(1).map((now, i) => lengths[i] - now);

/** 10 wide, 12 high and 10 deep, half-way between the ends of `crossBuilding`. */
export const building = () => box(10, 12, 10, 20, 3);

/** The camera's places at 60 Hz, as a flight or a blend takes it 40 along the x axis. */
export function crossBuilding(library: Library, level: THREE.Object3D, how: 'fly' | 'blend') {
  const follower = library(level, 6);
  follower.frame(new THREE.Vector3(0, 1.6, 0), 0, 1 / 60);
  const step = follower[how]?.(new THREE.Vector3(40, 1.6, 0));
  const places =
    step && Array.from({ length: 240 }, () => (step(1 / 60), follower.camera.position.clone()));
  follower.dispose();
  return places;
}

export function judgeCrossing(places: THREE.Vector3[]) {
  const inside = new THREE.Box3().setFromObject(building());
  return {
    framesInside: places.filter((place) => inside.containsPoint(place)).length,
    largestStep: Math.max(...places.slice(1).map((place, i) => place.distanceTo(places[i]))),
  };
}

export interface Stride {
  pivot: THREE.Vector3;
  theta: number;
}

/**
 * Five minutes at 60 Hz of a person 0.8 tall, who walks and stands, turns away from walls, and
 * looks round in eased turns of up to a third of a circle.
 */
export function wander(level: THREE.Object3D, start: THREE.Vector3, seed: number): Stride[] {
  const random = (min: number, max: number) =>
    min + ((seed = (seed * 48271) % 2147483647) / 2147483647) * (max - min);
  const trees: MeshBVH[] = [];
  level.updateMatrixWorld();
  level.traverse((object) => {
    const { isMesh, geometry, matrixWorld } = object as THREE.Mesh;
    if (isMesh) trees.push(new MeshBVH(geometry.clone().applyMatrix4(matrixWorld)));
  });
  const pivot = start.clone().setY(start.y + 0.7);
  const next = new THREE.Vector3();
  const body = new THREE.Sphere(next, 0.25);
  let [heading, speed, theta, goal] = [0, 0, 0, 0];
  return Array.from({ length: 5 * 60 * 60 }, () => {
    if (random(0, 90) < 1)
      [heading, speed] = [heading + random(-1.5, 1.5), random(0, 5) < 1 ? 0 : 1.5];
    if (random(0, 120) < 1) goal += random(-2, 2);
    theta += THREE.MathUtils.clamp((goal - theta) * 0.08, -0.04, 0.04);
    next.setFromCylindricalCoords(speed / 60, heading, 0).add(pivot);
    const isBlocked = trees.some((tree) => tree.intersectsSphere(body));
    if (isBlocked || next.distanceTo(start) > 8) heading += random(1, 5);
    else pivot.copy(next);
    return { pivot: pivot.clone(), theta };
  });
}

/** With a 2.5 arm: how many frames pull in by over 0.5, and the arm's mean length. */
export function followWander(library: Library, level: THREE.Object3D, strides: Stride[]) {
  const follower = library(level, 2.5);
  const lengths = strides.map(({ pivot, theta }) => {
    follower.frame(pivot, theta, 1 / 60);
    return follower.camera.position.distanceTo(pivot);
  });
  follower.dispose();
  return {
    pops: pullIns(lengths).filter((step) => step > 0.5).length,
    meanArm: lengths.reduce((sum, length) => sum + length) / lengths.length,
  };
}
