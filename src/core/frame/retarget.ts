// `retargetHalfLife`: a new target is shown where the old one was, and that offset fades. The
// offset is all that is eased, so the new target's own motion is followed with no lag.
import { Quaternion, Vector3 } from 'three';
import { springRate, stepSpring, stepSpringVector } from '../../math/spring';
import { unseenAngle } from '../../math/unseen';
import type { Shot } from '../state/shot';
import type { Retarget, Tracker } from '../state/tracker';
import type { View } from '../state/view';

const lead = new Vector3();
const leadSpeed = new Vector3();

function createRetarget({ position, rotation, frame }: Tracker): Retarget {
  return {
    gap: new Vector3(),
    speed: new Vector3(),
    turn: new Quaternion(),
    turnLeft: { gap: 0, speed: 0 },
    position: position.clone(),
    velocity: new Vector3(),
    rotation: rotation.clone(),
    swapSeconds: 0,
    frame,
  };
}

/** A shot that takes its view's target takes its easing too, unless it has its own. */
function halfLifeOf(view: View, shot: Shot, tracker: Tracker): number {
  const { options } = shot;
  const isInherited = tracker === shot.target && !(options.target ?? shot.primaryTarget);
  return options.retargetHalfLife || (isInherited ? view.shot.options.retargetHalfLife! : 0);
}

/** Call it before the tracker is read: it notes where an old target was. */
export function prepareRetarget(view: View, shot: Shot, tracker: Tracker): void {
  if (!(halfLifeOf(view, shot, tracker) > 0)) tracker.retarget = null;
  else if (tracker.found) tracker.retarget ??= createRetarget(tracker);
}

/** Adds what is left of the offset to a tracker that has just been read. */
export function easeRetarget(view: View, shot: Shot, tracker: Tracker): void {
  const { retarget: state, position, previous } = tracker;
  if (!state) return;
  const { gap, speed, velocity, turn, turnLeft } = state;
  const frames = view.frame - state.frame;
  const dt = frames === 0 ? 0 : view.realDt;
  const rate = springRate(halfLifeOf(view, shot, tracker));
  const isCut = frames > 1 || shot.mustSnap || view.shot.mustSnap;
  state.frame = view.frame;
  if (!tracker.isPresent) return void speed.copy(velocity.set(0, 0, 0));

  if (isCut) {
    gap.copy(speed.copy(velocity.set(0, 0, 0)));
    turnLeft.gap = turnLeft.speed = state.swapSeconds = 0;
  } else if (tracker.hasJumped && (frames > 0 || !position.equals(state.position))) {
    previous.addVectors(state.position, gap);
    gap.subVectors(previous, position);
    speed.add(velocity);
    velocity.set(0, 0, 0);
    turn.copy(tracker.rotation).conjugate().premultiply(state.rotation);
    turnLeft.gap = 1;
    turnLeft.speed = 0;
    state.swapSeconds = dt;
    tracker.hasJumped = false;
  } else if (dt > 0) {
    velocity.subVectors(position, state.position).divideScalar(dt);
    if (state.swapSeconds > 0) {
      // Only now is the new target's velocity known. The offset takes it in as of the swap.
      lead.copy(velocity).multiplyScalar(state.swapSeconds);
      stepSpringVector(lead, leadSpeed.copy(velocity).negate(), rate, state.swapSeconds);
      gap.add(lead);
      speed.add(leadSpeed);
      state.swapSeconds = 0;
    }
  }
  state.position.copy(position);
  stepSpringVector(gap, speed, rate, dt);
  stepSpring(turnLeft, rate, dt);

  const { fovY, zoom, position: eye } = shot.pose;
  const angle = unseenAngle(view.viewport.height, fovY, zoom);
  const unseen = angle * (view.orthoSize || eye.distanceTo(position)) + 1e-9;
  if (gap.length() < unseen && speed.length() <= unseen * rate) gap.copy(speed.set(0, 0, 0));
  else view.isAwake = true;
  if (turnLeft.gap < angle / Math.PI) turnLeft.gap = turnLeft.speed = 0;
  position.add(gap);
  state.rotation.identity().slerp(turn, turnLeft.gap).multiply(tracker.rotation);
  tracker.rotation.copy(state.rotation);
}
