// Work that happens once: a level arrives, a rail is set up.
import * as THREE from 'three';
import { MeshBVH } from 'three-mesh-bvh';
import { createView, type Kit } from './view';

declare const gc: () => void;

const isNode = typeof process !== 'undefined';

const THREAD_STATS = '/proc/thread-self/schedstat';
const fs = isNode ? process.getBuiltinModule('node:fs') : null;
const hasThreadTime = !!fs?.existsSync(THREAD_STATS);

/** Milliseconds. In Node on Linux it is this thread's CPU time, which other programs do not add to. */
function now() {
  if (!hasThreadTime) return performance.now();
  // This has the kernel bring the count up to date.
  process.cpuUsage();
  return parseInt(fs!.readFileSync(THREAD_STATS, 'utf8')) / 1e6;
}

function time(work: () => unknown) {
  const start = now();
  work();
  return now() - start;
}

/** Collects, and lets the collector's threads finish, so that their time is nobody's. */
async function rest() {
  // The second pass frees the buffers that the first has found to be dead.
  for (let pass = 0; pass < 2; pass++) {
    gc();
    await new Promise((resolve) => setTimeout(resolve, 150));
  }
}

/** Bytes in use, typed arrays included. */
function bytesInUse() {
  if (!isNode)
    return (performance as never as Record<string, Record<string, number>>).memory.usedJSHeapSize;
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

const WALL_Z = 5;
const RIPPLE = 0.5;

/** A rippled wall of 1,000,000 triangles between the target and the camera. */
export function createWall(kind: 'in rows' | 'shuffled' | 'with no index') {
  const geometry = new THREE.PlaneGeometry(100, 50, 1000, 500);
  geometry.deleteAttribute('normal').deleteAttribute('uv');
  const { position } = geometry.attributes;
  for (let i = 0; i < position.count; i++) {
    position.setZ(i, WALL_Z + RIPPLE * Math.sin(position.getX(i)) * Math.cos(position.getY(i)));
  }
  const index = geometry.index!.array;
  for (let i = index.length / 3 - 1; kind === 'shuffled' && i > 0; i--) {
    const other = Math.floor(THREE.MathUtils.seededRandom(i) * i);
    for (let k = 0; k < 3; k++) {
      [index[i * 3 + k], index[other * 3 + k]] = [index[other * 3 + k], index[i * 3 + k]];
    }
  }
  return kind === 'with no index' ? geometry.toNonIndexed() : geometry;
}

/** Adds a wall to a running view, and times each frame until its tree is whole. */
export async function measureArrival(kit: Kit, wall: THREE.BufferGeometry) {
  const floor = new THREE.Mesh(new THREE.BoxGeometry(50, 1, 50).translate(0, -3, 0));
  const level = new THREE.Group().add(floor);
  const seen = { isReady: false, longest: 0, frames: 0, behind: 0 };
  const onReady = () => (seen.isReady = true);
  const view = createView(kit, kit.CameraCollisionState({ colliders: level, onReady }));
  for (let i = 0; i < 60; i++) view.frame(i);
  level.add(new THREE.Mesh(wall.clone()));
  await rest();
  for (seen.isReady = false; !seen.isReady; seen.frames++) {
    seen.longest = Math.max(
      seen.longest,
      time(() => view.frame(60 + seen.frames))
    );
    const { x, y, z } = view.camera.position;
    if (z > WALL_Z + RIPPLE * Math.sin(x) * Math.cos(y)) seen.behind++;
  }
  view.dispose();
  const copy = wall.clone();
  await rest();
  return { ...seen, plain: time(() => new MeshBVH(copy)) };
}

/** The first frame of a shot on a winding rail of 5,000 points, and the memory that it keeps. */
export async function measureRail(kit: Kit) {
  const points = Array.from(
    { length: 5000 },
    (_, i) => new THREE.Vector3(i * 2, 3 * Math.sin(i * 0.7), 20 * Math.sin(i * 0.2))
  );
  const view = createView(kit);
  view.frame(0);
  await rest();
  const before = bytesInUse();
  const took = time(() => {
    const rail = kit.RailRigState({ curve: points, progress: 0.5 });
    view.world.spawn(kit.CameraShot({ blend: { duration: 0 } }), rail);
    view.frame(1);
  });
  if (Math.abs(view.camera.position.x - 5000) > 20) throw new Error('The camera is off the rail.');
  await rest();
  const bytes = bytesInUse() - before;
  view.dispose();
  return { took, bytes };
}
