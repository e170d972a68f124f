import { MathUtils, Quaternion, Vector3 } from 'three';
import { aim } from '../../math/aim';
import { wrapAngle } from '../../math/angles';
import { stepSpring } from '../../math/spring';
import type { Shot } from '../state/shot';
import type { View } from '../state/view';

// A level camera spins half a turn as its subject passes straight below or above. So it may spin
// only this many times its aim's own swing (enough below 75° of pitch), plus a steady rate.
const SPIN_PER_SWING = 4;
const SPIN_PER_SECOND = Math.PI / 2;
/** The sine of 70°. */
const STEEP = 0.94;
/** The rate of the spring that then levels it: half a turn takes about a second. */
const LEVELLING_RATE = 4.5;

const turn = new Quaternion();
const back = new Vector3();

/** Aims a shot's pose at `point`: level, but for a spin that is too quick to follow. */
export function aimShot(view: View, shot: Shot, point: Vector3): void {
  const { work, roll, snap } = shot;
  const { rotation } = work;
  const up = work.up ?? view.up;
  const goesOn = !snap && roll.frame === view.frame - 1;
  // Straight above the subject or on it, the last frame's heading is the one to keep.
  if (!snap) rotation.copy(goesOn ? roll.level : shot.desired.rotation);
  aim(work.position, point, up, rotation);
  if (!goesOn) roll.gap = roll.speed = 0;
  else if (Math.abs(back.set(0, 0, 1).applyQuaternion(rotation).dot(up)) > STEEP) {
    const { x, y, z, w } = turn.copy(roll.level).conjugate().multiply(rotation);
    const spin = wrapAngle(2 * Math.atan2(z, w));
    const most = SPIN_PER_SWING * 2 * Math.sqrt(x * x + y * y) + SPIN_PER_SECOND * view.realDt;
    roll.gap = wrapAngle(roll.gap - (spin - MathUtils.clamp(spin, -most, most)));
  }
  roll.level.copy(rotation);
  roll.frame = view.frame;
  if (roll.gap === 0) return;
  stepSpring(roll, LEVELLING_RATE, view.realDt);
  if (Math.abs(roll.gap) + Math.abs(roll.speed) < 5e-4) roll.gap = roll.speed = 0;
  rotation.multiply(turn.setFromAxisAngle(back.set(0, 0, 1), roll.gap));
}
