import { Euler, Quaternion, Vector3, type Camera } from 'three';
import { createScene } from '../../support/scene';

export const LINEAR = { duration: 1, ease: 'linear' } as const;

/** A scene whose blends are linear and take 1 s, with a log of the view's blend events. */
export function createBlendScene({ view = {}, ...rest }: Parameters<typeof createScene>[0] = {}) {
  const events: string[] = [];
  const log =
    (kind: string) =>
    ({ from, to }: { from: string; to: string }) =>
      events.push(`${kind} ${from}>${to}`);
  const scene = createScene({
    ...rest,
    view: {
      blend: LINEAR,
      onBlendStart: log('start'),
      onBlendEnd: log('end'),
      onCut: log('cut'),
      ...view,
    },
  });
  /** The camera's x after each of `frames` frames. */
  const trace = (frames: number) =>
    Array.from({ length: frames }, () => (scene.step(), scene.camera.position.x));
  return { ...scene, events, trace, live: () => scene.handle.getState().liveShot };
}

export const yawPitch = (yaw: number, pitch = 0, roll = 0) =>
  new Quaternion().setFromEuler(new Euler(pitch, yaw, roll, 'YXZ'));

/** How far the camera's right vector points out of the horizontal plane. */
export const tiltOf = (camera: Camera) =>
  Math.abs(new Vector3(1, 0, 0).applyQuaternion(camera.quaternion).y);

export const forwardOf = (camera: Camera) => camera.getWorldDirection(new Vector3());

/** How far from the middle of the screen a point is: 1 at the edge, Infinity behind the camera. */
export function offCentre(point: Vector3, camera: Camera) {
  const { x, y, z } = point.clone().project(camera);
  return Math.abs(z) < 1 ? Math.max(Math.abs(x), Math.abs(y)) : Infinity;
}

export const largestStep = (values: number[]) =>
  Math.max(...values.slice(1).map((value, i) => Math.abs(value - values[i])));

/** The largest change of velocity in one frame, over `peak`: by default the longest step. */
export function largestVelocityBreak(path: Vector3[], peak?: number) {
  const steps = path.slice(1).map((place, i) => place.clone().sub(path[i]));
  const changes = steps.slice(1).map((step, i) => step.distanceTo(steps[i]));
  return Math.max(...changes) / (peak ?? Math.max(...steps.map((step) => step.length())));
}
