// A frame in the middle of a blend between two cameras that follow one moving point: an arc round
// it, an eased change of field of view, and current matrices.
import CameraControls from 'camera-controls';
import { CameraShot, FollowRigState } from 'koota-camera/core';
import { MathUtils, Spherical, Vector3, type PerspectiveCamera } from 'three';
import { createCamera, DT, stepOf } from '../contenders';
import type { Run, Suite } from '../harness';
import { createShotScene } from '../shot-scene';

const FROM = { offset: new Vector3(0, 6, 8), fov: 60 };
const TO = { offset: new Vector3(-8, 0, -6), fov: 40 };
/** Seconds: long enough that no run gets to the end. */
const DURATION = 1e7;

/** Throws unless the camera is part of the way round the arc, with `point` dead ahead. */
function checkArc(camera: PerspectiveCamera, point: Vector3) {
  const seen = point.clone().applyMatrix4(camera.matrixWorldInverse);
  const isBetween = camera.fov < FROM.fov && camera.fov > TO.fov;
  if (!(isBetween && seen.distanceTo(new Vector3(0, 0, -10)) < 1e-3)) {
    throw new Error(`At fov ${camera.fov}, the camera sees its target at ${seen.toArray()}.`);
  }
}

function setupKit(): Run {
  const { world, camera, player, position, frame } = createShotScene();
  for (const { offset, fov } of [FROM, TO]) {
    const blend = { duration: DURATION };
    world.spawn(CameraShot({ lookAt: player, fov, blend }), FollowRigState({ offset }));
    frame(0);
  }
  return { frame, check: () => checkArc(camera, position), dispose: () => world.destroy() };
}

/** `lerpLookAt` is its only blend of two moving ends. The clock and the lens are the app's job. */
function setupCameraControls(): Run {
  const camera = createCamera();
  const controls = new CameraControls(camera);
  const [point, a, b] = [new Vector3(), new Vector3(), new Vector3()];
  return {
    frame(index) {
      const weight = MathUtils.smoothstep((index + 1) * DT, 0, DURATION);
      const { x, y, z } = point.copy(stepOf(index).point);
      a.addVectors(point, FROM.offset);
      b.addVectors(point, TO.offset);
      controls.lerpLookAt(a.x, a.y, a.z, x, y, z, b.x, b.y, b.z, x, y, z, weight, false);
      controls.update(DT);
      camera.fov = MathUtils.lerp(FROM.fov, TO.fov, weight);
      camera.updateProjectionMatrix();
      camera.updateMatrixWorld();
    },
    check: () => checkArc(camera, point),
  };
}

/** The least that the job takes: fixed offsets, no interruptions, no checks. */
function setupFloor(): Run {
  const camera = createCamera();
  const point = new Vector3();
  const [from, to] = [FROM, TO].map(({ offset }) => new Spherical().setFromVector3(offset));
  return {
    frame(index) {
      const weight = MathUtils.smoothstep((index + 1) * DT, 0, DURATION);
      const phi = MathUtils.lerp(from.phi, to.phi, weight);
      camera.rotation.set(
        phi - Math.PI / 2,
        MathUtils.lerp(from.theta, to.theta, weight),
        0,
        'YXZ'
      );
      camera.position.set(0, 0, MathUtils.lerp(from.radius, to.radius, weight));
      camera.position.applyQuaternion(camera.quaternion).add(point.copy(stepOf(index).point));
      camera.fov = MathUtils.lerp(FROM.fov, TO.fov, weight);
      camera.updateProjectionMatrix();
      camera.updateMatrixWorld();
    },
    check: () => checkArc(camera, point),
  };
}

export default {
  name: 'A blend',
  contenders: [
    { name: 'koota-camera', setup: setupKit },
    { name: 'camera-controls', setup: setupCameraControls },
    { name: 'hand-written floor', setup: setupFloor },
  ],
} satisfies Suite;
