import { CameraShot, panBy, rotateBy, zoomBy, type CameraHandle } from 'koota-camera/core';
import type { Entity } from 'koota';
import type { Stage } from '../stage';

export const BOTH = [true, false];

export function addMoves({ moves, random }: Stage, handle: CameraHandle) {
  const { between, point } = random;
  moves({
    rotateTo: (options) => handle.rotateTo(between(-4, 4), between(0.3, 1.5), options),
    dollyTo: (options) => handle.dollyTo(between(4, 30), options),
    zoomTo: (options) => handle.zoomTo(between(0.6, 2), options),
    moveTo: (options) => handle.moveTo(point(6), options),
    flyTo: (options) => handle.flyTo({ position: point(25), target: point(4) }, options),
    reset: (options) => handle.reset(options),
    rotateBy: (options) => rotateBy(handle, between(-2, 2), between(-0.3, 0.3), options),
    zoomBy: (options) => zoomBy(handle, between(0.6, 1.6), options),
    panBy: (options) => panBy(handle, between(-3, 3), between(-3, 3), options),
  });
}

export function addShake({ actions, random }: Stage, handle: CameraHandle) {
  actions({
    shake: () =>
      handle.shake({
        seed: random.whole(1, 99),
        amplitude: random.between(0.1, 0.6),
        duration: random.between(0.2, 0.7),
        frequency: random.between(8, 25),
      }),
  });
}

/** The player leaps, and the app says so. */
export function addTeleport({ actions, app, random }: Stage, handle: CameraHandle) {
  actions({
    teleport() {
      app.teleported = random.between(-4, 4);
      handle.snap();
    },
  });
}

export function addToggles(stage: Stage, ...shots: Entity[]) {
  for (const shot of shots) stage.vary(shot, CameraShot, { active: BOTH });
}
