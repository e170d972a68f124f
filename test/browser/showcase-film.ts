// Films a showcase at 60 Hz from the cameras that it is drawn with, and measures the film.
import { Quaternion, Vector3, type PerspectiveCamera } from 'three';
import type { App } from './harness';
import { installJudge } from './showcase-judge';

export interface Frame {
  position: Vector3;
  rotation: Quaternion;
  fov: number;
  subject: Vector3;
  subjectRotation: Quaternion;
  /** From the subject to the camera. */
  arm: Vector3;
  isInside: boolean;
  isSeen: boolean;
}

/** Runs in the page. */
function shoot([count, name, view]: readonly [number, string, number]) {
  const { THREE, state, step } = window.harness;
  const { gl, scene } = state();
  const { render } = gl;
  return Array.from({ length: count }, () => {
    const cameras: PerspectiveCamera[] = [];
    gl.render = (drawn, camera) => {
      render(drawn, camera);
      cameras.push(camera as PerspectiveCamera);
    };
    step();
    gl.render = render;
    const [camera, subject] = [cameras[view], scene.getObjectByName(name)!];
    return {
      places: [camera, subject].map((it) => it.getWorldPosition(new THREE.Vector3()).toArray()),
      turns: [camera, subject].map((it) => it.getWorldQuaternion(new THREE.Quaternion()).toArray()),
      fov: camera.fov,
      ...window.judge.look(camera, name),
    };
  });
}

/** Follows the object named `subject` in one of the views, counted in the order of drawing. */
export async function startFilm(app: App, subject: string, view = 0) {
  await app.page.evaluate(installJudge, []);
  const frames: Frame[] = [];

  /** Runs frames, and returns them. */
  async function step(count: number) {
    const shot = await app.page.evaluate(shoot, [count, subject, view] as const);
    const added = shot.map(({ places, turns, ...rest }): Frame => {
      const [position, at] = places.map((place) => new Vector3(...place));
      const [rotation, subjectRotation] = turns.map((turn) => new Quaternion(...turn));
      const arm = position.clone().sub(at);
      return { position, rotation, subject: at, subjectRotation, arm, ...rest };
    });
    frames.push(...added);
    return added;
  }

  /** The same, after React and the pointer's events have caught up. */
  const run = (seconds: number) => app.idle().then(() => step(Math.round(60 * seconds)));

  async function hold(keys: string[], seconds: number) {
    for (const key of keys) await app.page.keyboard.down(key);
    const added = await run(seconds);
    for (const key of keys) await app.page.keyboard.up(key);
    return added;
  }

  await step(1);
  return { frames, step, run, hold, last: () => frames.at(-1)! };
}

/** The most that `change` gives for any frame and the one before it. */
export const largest = (frames: Frame[], change: (before: Frame, after: Frame) => number) =>
  Math.max(...frames.slice(1).map((frame, i) => change(frames[i], frame)));

/** Radians that the camera looks to the left of −Z. */
export function yawOf({ rotation }: Frame) {
  const { x, z } = new Vector3(0, 0, 1).applyQuaternion(rotation);
  return Math.atan2(x, z);
}

export const spread = (values: number[]) => Math.max(...values) - Math.min(...values);

const travelsOf = (frames: Frame[]) =>
  frames.slice(1).map((frame, i) => frame.position.clone().sub(frames[i].position));

/** The worst of a film, from one frame to the next. */
export const measure = (frames: Frame[]) => ({
  /** World units that the camera moved about its subject. */
  step: largest(frames, (a, b) => a.arm.distanceTo(b.arm)),
  /** World units by which its travel differed from the last frame's. */
  jolt: Math.max(
    ...travelsOf(frames).map((travel, i, all) => travel.distanceTo(all[i - 1] ?? travel))
  ),
  /** Radians. */
  turn: largest(frames, (a, b) => a.rotation.angleTo(b.rotation)),
  /** Degrees. */
  zoom: largest(frames, (a, b) => Math.abs(a.fov - b.fov)),
  framesInside: frames.filter((frame) => frame.isInside).length,
  framesUnseen: frames.filter((frame) => !frame.isSeen).length,
});

/** The middle of a thumb stick or a button, in CSS pixels. */
export async function middleOf(app: App, role: 'group' | 'button', name: string) {
  const { x, y, width, height } = (await app.page.getByRole(role, { name }).boundingBox())!;
  return [x + width / 2, y + height / 2] as const;
}
