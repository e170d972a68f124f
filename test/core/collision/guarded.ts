import { CameraCollisionState, setOptions } from 'koota-camera/core';
import { PerspectiveCamera } from 'three';
import { createScene, EXACT, fakeCanvas } from '../../support/scene';

/** A 16:9 view on an arm of 5 along +z, with no smoothing. */
export const createArm = (orbit = {}, view = {}, ...traits) =>
  createScene({
    camera: new PerspectiveCamera(60, 16 / 9, 0.1, 1000),
    canvas: fakeCanvas(1600, 900),
    view: { target: [0, 0, 0], ...view },
    orbit: { ...EXACT, theta: 0, phi: Math.PI / 2, radius: 5, ...orbit },
    traits,
  });

/** The same with collision on. */
export function createGuarded(collision = {}, orbit = {}, view = {}) {
  const scene = createArm(orbit, view, CameraCollisionState({ ...collision }));
  const setCollision = (changes) => setOptions(scene.entity, CameraCollisionState, changes);
  return { ...scene, setCollision };
}

/** From the camera to a corner of that view's near plane. */
export const NEAR_REACH = Math.hypot(
  0.1,
  0.1 * Math.tan(Math.PI / 6),
  (0.1 * Math.tan(Math.PI / 6) * 16) / 9
);
