// What a viewer would see of a blend, as distances and counts. The tests hold the same measures.
import { createWorld } from 'koota';
import {
  CameraRef,
  CameraShot,
  CameraView,
  IsCamera,
  OrbitRigState,
  setOptions,
  updateCamera,
  updateTime,
  type BlendOptions,
  type CameraShotOptions,
} from 'koota-camera/core';
import { MathUtils, PerspectiveCamera, Vector3 } from 'three';

type End = Partial<CameraShotOptions>;

/** Plays a one-second blend, and gives a copy of the camera for each frame, the one before included. */
export function playBlend(
  from: End,
  to: End,
  blend: BlendOptions = {},
  hz = 60,
  backAfter = Infinity
) {
  const world = createWorld();
  const camera = new PerspectiveCamera(60, 4 / 3);
  const view = CameraView({ blend: { duration: 1, ...blend } });
  world.spawn(IsCamera, CameraRef({ camera }), view, OrbitRigState);
  const step = () => {
    updateTime(world, 1 / hz);
    updateCamera(world);
    camera.updateMatrixWorld();
    return camera.clone();
  };
  world.spawn(CameraShot({ ...from }));
  const frames = [step()];
  const shot = world.spawn(CameraShot({ ...to }));
  for (let frame = 0; frame < hz; frame++) {
    if (frame === Math.round(backAfter * hz)) setOptions(shot, CameraShot, { active: false });
    frames.push(step());
  }
  world.destroy();
  return frames;
}

/** The largest change of velocity in a frame at 480 Hz, over the peak speed, of a blend sent back half-way. */
export function reversedBlend() {
  const frames = playBlend({}, { position: [10, 0, 0] }, { duration: 0.6 }, 480, 0.3);
  const steps = frames.slice(1).map(({ position }, i) => position.x - frames[i].position.x);
  const changes = steps.slice(1).map((step, i) => Math.abs(step - steps[i]));
  return Math.max(...changes) / Math.max(...steps.map(Math.abs));
}

/** Seeded pairs of places at eye height, 2 to 40 units from a subject that is up to 12 high. */
export function eyeHeightPairs() {
  MathUtils.seededRandom(1);
  const between = (low: number, high: number) =>
    MathUtils.lerp(low, high, MathUtils.seededRandom());
  const place = () =>
    new Vector3().setFromCylindricalCoords(between(2, 40), between(0, 2 * Math.PI), 1.7);
  return Array.from({ length: 100 }, () => ({
    from: place(),
    to: place(),
    lookAt: new Vector3(0, between(0, 12), 0),
  }));
}

/** How many of the blends between those pairs go below y = 0. */
export function arcsUnderGround() {
  return eyeHeightPairs().filter(({ from, to, lookAt }) =>
    playBlend({ position: from, lookAt }, { position: to, lookAt }, {}, 20).some(
      ({ position }) => position.y < 0
    )
  ).length;
}
