// One orbit camera from each library, doing the same work: follow a moving point, take a drag with
// damping, and leave the camera's world matrices current. Each peer gets its leanest calls.
import CameraControls from 'camera-controls';
import { createWorld, getStore, type Entity } from 'koota';
import {
  CameraOrbit,
  CameraRef,
  CameraView,
  IsCamera,
  IsPlayer,
  IsSnapBack,
  PointerInput,
  pollCameraInput,
  Transform,
  updateCamera,
  updateTime,
} from 'koota-camera/core';
import * as THREE from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import type { Contender, Run } from './harness';

CameraControls.install({ THREE });
// camera-controls makes one in its constructor, and Node has none.
globalThis.DOMRect ??= class {} as unknown as typeof DOMRect;

export const DT = 1 / 60;
const RADIUS = 20;
const RADIANS_PER_PIXEL = 0.005;
const STEPS = 1024;

/** A loop of frames, worked out beforehand so that no contender pays for it. */
export const SCRIPT = Array.from({ length: STEPS }, (_, step) => {
  const angle = (2 * Math.PI * step) / STEPS;
  return {
    point: new THREE.Vector3(5 * Math.cos(angle), 0.5, 5 * Math.sin(angle)),
    dx: 4 * Math.cos(angle) + 0.01,
    dy: 0.4 * Math.cos(2 * angle),
  };
});

export const stepOf = (index: number) => SCRIPT[index % STEPS];

export interface Workload {
  /** False: the point stands still and nobody drags. */
  isMoving: boolean;
  /** How many cameras a frame steps. */
  views?: number;
  /** The view's `fov` option, in degrees. The peers have none: they leave the lens alone. */
  fov?: number;
}

export function createCamera() {
  const camera = new THREE.PerspectiveCamera(60, 16 / 9, 0.1, 1000);
  camera.position.setFromSphericalCoords(RADIUS, Math.PI / 4, Math.PI / 4);
  return camera;
}

/** Throws unless each camera's matrices show `point` dead ahead, at the orbit's radius. */
function checkCameras(cameras: THREE.Camera[], point: THREE.Vector3, { isMoving }: Workload) {
  for (const camera of cameras) {
    const seen = point.clone().applyMatrix4(camera.matrixWorldInverse);
    if (!(seen.distanceTo(new THREE.Vector3(0, 0, -RADIUS)) < 1e-3)) {
      throw new Error(`The camera sees its target at ${seen.toArray()}.`);
    }
  }
  const { x, z } = cameras[0].position.clone().sub(point);
  if (isMoving === Math.abs(x - z) < 1e-6) throw new Error('The drag was not as scripted.');
}

const times = <T>({ views = 1 }: Workload, make: () => T) => Array.from({ length: views }, make);

/** The kit's whole frame: time, input, update and matrices. */
export function setupKit(workload: Workload): Run & { views: Entity[] } {
  const world = createWorld();
  const cameras = times(workload, createCamera);
  const point = world.spawn(IsPlayer, Transform).get(Transform)!.position;
  const { fov } = workload;
  const views = cameras.map((camera) =>
    world.spawn(IsCamera, CameraOrbit, IsSnapBack, CameraRef({ camera }), CameraView({ fov }))
  );
  updateTime(world, DT);
  const pointer = world.get(PointerInput)!;
  pointer.isDragging = workload.isMoving;
  // Input written by hand goes to the first view, so the others are turned through their trait.
  const others = views.slice(1).map((view) => view.id());
  const { targetTheta, targetPhi } = getStore(world, CameraOrbit);
  return {
    views,
    frame(index) {
      if (workload.isMoving) {
        const step = stepOf(index);
        point.copy(step.point);
        pointer.deltaX = step.dx;
        pointer.deltaY = step.dy;
        for (let i = 0; i < others.length; i++) {
          targetTheta[others[i]] -= step.dx * RADIANS_PER_PIXEL;
          targetPhi[others[i]] -= step.dy * RADIANS_PER_PIXEL;
        }
      }
      updateTime(world, DT);
      pollCameraInput(world);
      updateCamera(world);
    },
    check() {
      checkCameras(cameras, point, workload);
      if (fov !== undefined && !(Math.abs(cameras[0].fov - fov) < 1e-9)) {
        throw new Error(`The camera's fov is ${cameras[0].fov}, not ${fov}.`);
      }
    },
    dispose: () => world.destroy(),
  };
}

/** The public `rotateLeft` would run a second `update`; the pointer handlers call these. */
type Turnable = OrbitControls & Record<'_rotateLeft' | '_rotateUp', (angle: number) => void>;

function setupOrbitControls(workload: Workload): Run {
  const cameras = times(workload, createCamera);
  const point = new THREE.Vector3();
  const all = cameras.map((camera) =>
    Object.assign(new OrbitControls(camera) as Turnable, {
      enableDamping: true,
      dampingFactor: 0.1,
    })
  );
  return {
    frame(index) {
      const step = stepOf(index);
      for (let i = 0; i < all.length; i++) {
        const controls = all[i];
        if (workload.isMoving) {
          cameras[i].position.add(point.copy(step.point)).sub(controls.target);
          controls.target.copy(point);
          controls._rotateLeft(step.dx * RADIANS_PER_PIXEL);
          controls._rotateUp(step.dy * RADIANS_PER_PIXEL);
        }
        if (controls.update(DT) || index === 0) cameras[i].updateMatrixWorld();
      }
    },
    check: () => checkCameras(cameras, point, workload),
  };
}

/** The public `rotate` adds a promise and a listener at each call, so its goals are written. */
export interface Steerable extends Pick<CameraControls, 'update' | 'colliderMeshes'> {
  _target: THREE.Vector3;
  _targetEnd: THREE.Vector3;
  _sphericalEnd: THREE.Spherical;
}

function setupCameraControls(workload: Workload): Run {
  const cameras = times(workload, createCamera);
  const point = new THREE.Vector3();
  const all = cameras.map((camera) => new CameraControls(camera) as unknown as Steerable);
  return {
    frame(index) {
      const step = stepOf(index);
      for (let i = 0; i < all.length; i++) {
        const controls = all[i];
        if (workload.isMoving) {
          controls._target.copy(controls._targetEnd.copy(point.copy(step.point)));
          controls._sphericalEnd.theta -= step.dx * RADIANS_PER_PIXEL;
          controls._sphericalEnd.phi -= step.dy * RADIANS_PER_PIXEL;
        }
        if (controls.update(DT) || index === 0) cameras[i].updateMatrixWorld();
      }
    },
    check: () => checkCameras(cameras, point, workload),
  };
}

/** The least that the job takes: no limits, no checks, no events. */
function setupFloor(workload: Workload): Run {
  const cameras = times(workload, createCamera);
  const point = new THREE.Vector3();
  const start = Math.PI / 4;
  const orbits = cameras.map(() => ({ theta: start, phi: start, toTheta: start, toPhi: start }));
  const angles = new THREE.Euler(0, 0, 0, 'YXZ');
  return {
    frame(index) {
      if (!workload.isMoving && index > 0) return;
      const step = stepOf(index);
      for (let i = 0; i < orbits.length; i++) {
        const orbit = orbits[i];
        const camera = cameras[i];
        if (workload.isMoving) {
          point.copy(step.point);
          orbit.toTheta -= step.dx * RADIANS_PER_PIXEL;
          orbit.toPhi -= step.dy * RADIANS_PER_PIXEL;
        }
        orbit.theta += (orbit.toTheta - orbit.theta) * 0.1;
        orbit.phi += (orbit.toPhi - orbit.phi) * 0.1;
        camera.quaternion.setFromEuler(angles.set(orbit.phi - Math.PI / 2, orbit.theta, 0));
        camera.position.set(0, 0, RADIUS).applyQuaternion(camera.quaternion).add(point);
        camera.updateMatrixWorld();
      }
    },
    check: () => checkCameras(cameras, point, workload),
  };
}

/** The kit, then its peers and the floor, on one workload. */
export function orbitContenders(workload: Workload): Contender[] {
  return [
    { name: 'koota-camera', setup: () => setupKit(workload) },
    { name: 'OrbitControls', setup: () => setupOrbitControls(workload) },
    { name: 'camera-controls', setup: () => setupCameraControls(workload) },
    { name: 'hand-written floor', setup: () => setupFloor(workload) },
  ];
}
