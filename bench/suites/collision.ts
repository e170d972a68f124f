// An orbit that follows a point and is dragged round, low enough to be blocked much of the time.
import CameraControls from 'camera-controls';
import { createWorld } from 'koota';
import {
  CameraCollisionState,
  CameraConfinerState,
  CameraOrbit,
  CameraRef,
  IsCamera,
  IsPlayer,
  OccluderFadeState,
  PointerInput,
  pollCameraInput,
  Transform,
  updateCamera,
  updateTime,
} from 'koota-camera/core';
import * as THREE from 'three';
import { acceleratedRaycast, MeshBVH } from 'three-mesh-bvh';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { createCamera, DT, SCRIPT, stepOf, type Steerable } from '../contenders';
import type { Contender, Run, Suite } from '../harness';

const RADIUS = 20;
const PHI = 1.35;
const RADIANS_PER_PIXEL = 0.005;

/** The same hills, 100 units square, cut into about this many triangles. */
function createHills(triangles: number) {
  const cuts = Math.ceil(Math.sqrt(triangles / 2));
  const geometry = new THREE.PlaneGeometry(100, 100, cuts, cuts).rotateX(-Math.PI / 2);
  const { position } = geometry.attributes;
  for (let i = 0; i < position.count; i++) {
    const [x, z] = [position.getX(i), position.getZ(i)];
    const rise = THREE.MathUtils.smoothstep(Math.hypot(x, z), 7, 16);
    position.setY(i, rise * (5 + 5 * Math.sin(x / 4) * Math.cos(z / 5)) - 1);
  }
  return new THREE.Mesh(geometry);
}

/** 1,000 pillars in a spiral round the path. */
function createPillars() {
  const geometry = new THREE.BoxGeometry(1, 24, 1);
  return Array.from({ length: 1000 }, (_, i) => {
    const pillar = new THREE.Mesh(geometry);
    pillar.position.setFromCylindricalCoords(Math.sqrt(60 + i * 12), i * 2.39996, 0);
    return pillar;
  });
}

const placed = (mesh: THREE.Mesh) => mesh.geometry.clone().translate(...mesh.position.toArray());

/** Adds a check that the camera is pulled in for a good part of the loop, and out for some. */
function checked(camera: THREE.Camera, run: Run): Run {
  const check = () => {
    const blocked = SCRIPT.filter(({ point }, index) => {
      run.frame(index);
      return camera.position.distanceTo(point) < RADIUS - 0.01;
    });
    if (blocked.length < SCRIPT.length / 5) throw new Error(`Blocked in ${blocked.length} frames.`);
  };
  return { ...run, check };
}

function setupKit(modifier: ReturnType<typeof CameraCollisionState>, camera = createCamera()): Run {
  const world = createWorld();
  const point = world.spawn(IsPlayer, Transform).get(Transform)!.position;
  world.spawn(IsCamera, CameraOrbit({ phi: PHI }), CameraRef({ camera }), modifier);
  updateTime(world, DT);
  const pointer = world.get(PointerInput)!;
  pointer.isDragging = true;
  return {
    frame(index) {
      const step = stepOf(index);
      point.copy(step.point);
      pointer.deltaX = step.dx;
      updateTime(world, DT);
      pollCameraInput(world);
      updateCamera(world);
    },
    dispose: () => world.destroy(),
  };
}

/** The trees are built before any frame is timed. The `hitches` suite times that. */
const kit = (name: string, create: () => THREE.Object3D, anticipate = 0): Contender => ({
  name,
  setup() {
    const camera = createCamera();
    let isReady = false;
    const onReady = () => (isReady = true);
    const run = setupKit(
      CameraCollisionState({ colliders: create(), onReady, anticipate }),
      camera
    );
    for (let index = 0; !isReady; index++) run.frame(index);
    return checked(camera, run);
  },
});

function setupWithoutForesight(): Run {
  const camera = createCamera();
  const collision = CameraCollisionState({ colliders: createHills(100_000), anticipate: 0 });
  return checked(camera, setupKit(collision, camera));
}

/** Four rays a frame, each stopped at its first hit, which camera-controls does not do by itself. */
function setupCameraControls(): Run {
  const camera = createCamera();
  const hills = createHills(100_000);
  Object.assign(hills.geometry, { boundsTree: new MeshBVH(hills.geometry) });
  hills.raycast = (raycaster, hits) =>
    acceleratedRaycast.call(hills, Object.assign(raycaster, FIRST_HIT), hits);
  const controls = new CameraControls(camera) as unknown as Steerable;
  controls.colliderMeshes = [hills];
  controls._sphericalEnd.phi = PHI;
  return checked(camera, {
    frame(index) {
      const step = stepOf(index);
      controls._target.copy(controls._targetEnd.copy(step.point));
      controls._sphericalEnd.theta -= step.dx * RADIANS_PER_PIXEL;
      if (controls.update(DT)) camera.updateMatrixWorld();
    },
  });
}

const FIRST_HIT = { firstHitOnly: true };

/** One ray and no easing back: the least that collision takes, though it lets the near plane cut. */
function setupFloor(): Run {
  const camera = createCamera();
  const tree = new MeshBVH(createHills(100_000).geometry);
  const orbit = { theta: Math.PI / 4, goal: Math.PI / 4 };
  const angles = new THREE.Euler(0, 0, 0, 'YXZ');
  const ray = new THREE.Ray();
  return checked(camera, {
    frame(index) {
      const step = stepOf(index);
      orbit.goal -= step.dx * RADIANS_PER_PIXEL;
      orbit.theta += (orbit.goal - orbit.theta) * 0.1;
      camera.quaternion.setFromEuler(angles.set(PHI - Math.PI / 2, orbit.theta, 0));
      ray.origin.copy(step.point);
      ray.direction.set(0, 0, 1).applyQuaternion(camera.quaternion);
      const hit = tree.raycastFirst(ray, THREE.DoubleSide, 0, RADIUS);
      ray.at(hit ? hit.distance - 0.2 : RADIUS, camera.position);
      camera.updateMatrixWorld();
    },
  });
}

/** A wall between the path and the camera all the way round, so that one fade holds steady. */
const createRingWall = () => [new THREE.Mesh(new THREE.CylinderGeometry(10, 10, 24, 32, 1, true))];

function setupFade(meshes: THREE.Mesh[]): Run {
  const own = meshes.map((mesh) => mesh.material);
  const run = setupKit(OccluderFadeState({ objects: new THREE.Group().add(...meshes) }) as never);
  const hasFaded = (_: unknown, index: number) => {
    run.frame(index);
    return meshes.some((mesh, i) => mesh.material !== own[i]);
  };
  const check = () => {
    if (!SCRIPT.some(hasFaded)) throw new Error('Nothing faded.');
  };
  return { ...run, check };
}

function setupConfiner(): Run {
  const camera = createCamera();
  const polygon = Array.from({ length: 16 }, (_, i) =>
    new THREE.Vector2(i % 2 ? 10 : 18, 0).rotateAround(new THREE.Vector2(), (i * Math.PI) / 8)
  );
  return checked(camera, setupKit(CameraConfinerState({ polygon, plane: 'xz' }) as never, camera));
}

export default [
  {
    name: 'Collision, 100,000 triangles',
    contenders: [
      kit('koota-camera', () => createHills(100_000)),
      kit('the same with anticipation', () => createHills(100_000), 0.6),
      { name: 'camera-controls with a BVH', setup: setupCameraControls },
      { name: 'hand-written floor: one ray', setup: setupFloor },
    ],
  },
  {
    name: 'The same with anticipate={0}',
    contenders: [
      { name: 'koota-camera', setup: setupWithoutForesight },
      { name: 'camera-controls with a BVH', setup: setupCameraControls },
    ],
  },
  {
    name: 'Collision, by triangles',
    contenders: [
      kit('1,000,000 triangles', () => createHills(1_000_000)),
      kit('100,000 triangles', () => createHills(100_000)),
    ],
  },
  {
    name: 'Collision, by colliders',
    contenders: [
      kit('1,000 pillars, each a mesh', () => new THREE.Group().add(...createPillars())),
      kit(
        'the same as one mesh',
        () => new THREE.Mesh(mergeGeometries(createPillars().map(placed)))
      ),
      kit('one box', () => new THREE.Mesh(new THREE.BoxGeometry(24, 24, 24))),
    ],
  },
  {
    name: 'Fade and confiner',
    contenders: [
      { name: 'fade among 1,000 pillars', setup: () => setupFade(createPillars()) },
      { name: 'a fade that holds', setup: () => setupFade(createRingWall()) },
      { name: 'a star of 16 points', setup: setupConfiner },
    ],
  },
] satisfies Suite[];
