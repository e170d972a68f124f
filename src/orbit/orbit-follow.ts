// Following in the axes of the camera's heading: a half-life and a dead zone for each, and jumps.
import { MathUtils, Quaternion, Vector3 } from 'three';
import type { ByAxis } from '../contract/options';
import { Damper } from '../math/damping';
import { firstPersonRotation } from '../math/pose';
import { setDamper } from '../math/set-damper';
import type { Orbit } from './orbit';
import { stepJump } from './orbit-jump';

/** Seconds in which the slack of a dead zone that has shrunk halves. */
const SHRINK_HALF_LIFE = 0.11;

const damper = new Damper();
const heading = new Quaternion();
const toHeading = new Quaternion();
const travel = new Vector3();
const slack = new Vector3();
const before = new Vector3();
const gap = new Vector3();

const along = (value: number | ByAxis, axis: number): number =>
  typeof value === 'number' ? value : value[axis];

/** False when one half-life is all that there is to it. */
export function followsByAxis({ options, slack, jump }: Orbit): boolean {
  const { followHalfLife, followDeadZone, isGrounded } = options;
  const isPlain = typeof followHalfLife === 'number' && followDeadZone === 0 && !isGrounded;
  return !isPlain || jump.lift !== 0 || slack.lengthSq() > 0;
}

/** True if the target stands still, and its slack would fit the dead zone at some heading. */
function isOnlyTurned({ options: { followDeadZone } }: Orbit): boolean {
  const corner = along(followDeadZone!, 0) ** 2 + along(followDeadZone!, 2) ** 2;
  return travel.lengthSq() < 1e-12 && before.x ** 2 + before.z ** 2 <= corner + 1e-9;
}

/** Moves the orbit's `followed` for one frame. */
export function followTarget(orbit: Orbit, tolerance: number): void {
  const { frame, options, followed, jump } = orbit;
  const { target, followDt, snap } = frame;
  firstPersonRotation(orbit.theta.value, 0, heading).premultiply(frame.upRotation);
  toHeading.copy(heading).conjugate();
  travel.subVectors(target.position, target.previous).applyQuaternion(toHeading);
  before.copy(orbit.slack).applyQuaternion(toHeading);
  gap.subVectors(followed, target.previous).applyQuaternion(toHeading).sub(before);

  before.y -= jump.lift;
  // A lag on top of a jump's own would take the target out of view.
  if (stepJump(orbit, travel.y, along(options.followHalfLife, 1), tolerance)) travel.y = 0;
  orbit.keepsSlack = (orbit.keepsSlack || orbit.shift[0].move !== null) && isOnlyTurned(orbit);
  const shrinking = setDamper(damper, SHRINK_HALF_LIFE, frame.dt).kept;
  for (let i = 0; i < 3; i++) {
    const had = before.getComponent(i);
    const step = travel.getComponent(i);
    const zone = along(options.followDeadZone!, i);
    // A turn of the camera, or a smaller zone, leaves the target outside through no move of its own.
    const outside = (Math.abs(had) - zone) * shrinking;
    let room = outside > tolerance ? zone + outside : zone;
    if (snap) room = 0;
    else if (orbit.keepsSlack && i !== 1) room = Infinity;
    const has = MathUtils.clamp(had - step, -room, room);
    const pulled = step + has - had;
    const { kept, lag } = setDamper(damper, along(options.followHalfLife, i), followDt, snap);
    const left = gap.getComponent(i) * kept - pulled * lag;
    gap.setComponent(i, Math.abs(left) < tolerance && Math.abs(pulled) < 1e-9 ? 0 : left);
    slack.setComponent(i, has);
  }
  slack.y += jump.lift;
  orbit.slack.copy(slack.applyQuaternion(heading));
  gap.applyQuaternion(heading).add(slack).add(target.position);
  // The turn to and from the heading rounds, which must not keep a still camera awake.
  if (gap.distanceTo(followed) > 1e-9) followed.copy(gap);
}
