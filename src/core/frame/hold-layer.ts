// A pose that stands in for a shot which has gone, or must be free to jump.
import { Quaternion, Vector3 } from 'three';
import { Pose } from '../../contract/shot-pose';
import type { Held, Layer, PoseVelocity, Trail } from '../state/blend';
import type { View } from '../state/view';
import { createVelocity, velocityOf } from './pose-trail';
import { givenTargetOf, readEased } from './read-targets';

/** Seconds for a held pose to lose half of the speed that its shot had. */
const COAST_HALF_LIFE = 0.1;
const POINTS = ['position', 'lookAt', 'pivot'] as const;

const travel = /* @__PURE__ */ new Vector3();
const axis = /* @__PURE__ */ new Vector3();
const turn = /* @__PURE__ */ new Quaternion();

/** No blend may lead back to a held layer: the view would stay there. */
export function closeWayBack({ stack }: View, { shot }: Layer): void {
  for (const other of stack.layers) if (other.origin === shot) other.origin = null;
}

function lastPoseOf(layer: Layer, { samples, count }: Trail): Pose {
  return new Pose().copy(count > 0 ? samples[0].pose : layer.shot.pose);
}

/** A layer of one frame has shown no speed, so its rig is taken to go along with its target. */
function assumeTravel(view: View, layer: Layer, velocity: PoseVelocity): void {
  const target = givenTargetOf(view, layer.shot);
  const witness = view.stack.layers.find(
    ({ shot, trail }) => trail.count > 1 && givenTargetOf(view, shot) === target
  );
  if (!witness) return;
  layer.targetVelocity.copy(witness.targetVelocity);
  for (const key of POINTS) velocity[key].copy(witness.targetVelocity);
}

/** Lets a layer go on without its shot, from the place and the velocity at the end of `trail`. */
export function holdLayer(view: View, layer: Layer, trail: Trail = layer.trail): void {
  const velocity = velocityOf(trail, view.up, layer.targetVelocity);
  if (trail.count === 1 && layer.rig) assumeTravel(view, layer, velocity);
  const speed = Math.min(layer.targetVelocity.length(), velocity.position.length());
  travel.copy(layer.targetVelocity).clampLength(0, speed);
  for (const key of POINTS) velocity[key].sub(travel);
  // The user's hand goes on in the next shot, and must not count twice.
  const isSteered = view.isInGesture && layer.shot === view.announced;
  const pose = lastPoseOf(layer, trail);
  layer.held = { pose, velocity: isSteered ? createVelocity() : velocity, speed };
  closeWayBack(view, layer);
}

/** Stops a layer where it was last seen. */
export function freezeLayer(view: View, layer: Layer): void {
  const { held, shot, trail } = layer;
  // A shot that a cue has just put on screen has yet to be placed.
  if (!held && trail.count === 0) view.ctx.poseOf(shot.ctx);
  layer.held = {
    pose: held?.pose ?? lastPoseOf(layer, trail),
    velocity: createVelocity(),
    speed: 0,
  };
  closeWayBack(view, layer);
}

/** A held pose keeps up with its target, but no faster than it went, so a teleport is no jump. */
export function carryHeld(view: View, layer: Layer, { pose, velocity, speed }: Held): Pose {
  const { shot, targetPosition } = layer;
  travel.set(0, 0, 0);
  if (speed > 0) {
    const { target } = shot;
    readEased(view, shot, target, givenTargetOf(view, shot));
    if (!target.hasJumped)
      travel.subVectors(target.position, targetPosition).clampLength(0, speed * view.realDt);
    targetPosition.copy(target.position);
  }
  for (let i = 0; i < POINTS.length; i++) pose[POINTS[i]]?.add(travel);
  coast(pose, velocity, view.realDt);
  return pose;
}

function coast(pose: Pose, velocity: PoseVelocity, dt: number): void {
  const kept = 2 ** (-dt / COAST_HALF_LIFE);
  // The seconds at full speed that go as far as this frame does.
  const time = ((1 - kept) * COAST_HALF_LIFE) / Math.LN2;
  for (let i = 0; i < POINTS.length; i++) {
    pose[POINTS[i]]?.addScaledVector(velocity[POINTS[i]], time);
    velocity[POINTS[i]].multiplyScalar(kept);
  }
  pose.rotation.premultiply(turnOf(velocity.yaw, time)).multiply(turnOf(velocity.tilt, time));
  velocity.yaw.multiplyScalar(kept);
  velocity.tilt.multiplyScalar(kept);
}

function turnOf(spin: Vector3, time: number): Quaternion {
  return turn.setFromAxisAngle(axis.copy(spin).normalize(), spin.length() * time);
}
