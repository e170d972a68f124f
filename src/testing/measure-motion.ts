import { Vector3 } from 'three';
import { CameraShot, TakeRigState, type Take } from '../core/index';
import { createCameraTest, FRAME } from './camera-test';

/** The worst that a take does from one frame of 1/60 s to the next. Cuts count. */
export interface Motion {
  /** World units moved. */
  largestStep: number;
  /** Radians turned. */
  largestTurn: number;
  /** The change of velocity, in world units a second. */
  largestVelocityBreak: number;
}

/** Plays a take, or its text, and finds its largest jumps. */
export function measureMotion(take: Take | string): Motion {
  const { world, camera, step, dispose } = createCameraTest();
  const motion = { largestStep: 0, largestTurn: 0, largestVelocityBreak: 0 };
  try {
    const options = world.spawn(CameraShot, TakeRigState({ take })).get(TakeRigState)!;
    step();
    const last = camera.clone();
    const lastStep = new Vector3();
    const moved = new Vector3();
    for (let time = 0; ; time = options.time!) {
      step();
      if (options.time === time) return motion;
      moved.subVectors(camera.position, last.position);
      motion.largestStep = Math.max(motion.largestStep, moved.length());
      motion.largestTurn = Math.max(motion.largestTurn, camera.quaternion.angleTo(last.quaternion));
      // The first frame has none before it, and a short last one would look like a stop.
      if (time > 0 && options.time! - time > FRAME - 1e-5) {
        const change = moved.distanceTo(lastStep) / FRAME;
        motion.largestVelocityBreak = Math.max(motion.largestVelocityBreak, change);
      }
      lastStep.copy(moved);
      last.position.copy(camera.position);
      last.quaternion.copy(camera.quaternion);
    }
  } catch (cause) {
    // The caller has used no <TakeRig>.
    throw new Error((cause as Error).message.replace('<TakeRig>', 'measureMotion()'), { cause });
  } finally {
    dispose();
  }
}
