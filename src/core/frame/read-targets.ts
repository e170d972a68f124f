import { Quaternion, Vector3, type Camera } from 'three';
import type { Place, ShotContext, Target } from '../../contract/context';
import { findPlacement, isObject3D, readPosition, turnOf } from '../../contract/entity-transform';
import type { Forward } from '../../contract/shot-options';
import { isPointLike, resolveTarget } from '../../contract/target';
import { isFiniteVector, readVector } from '../../math/vector';
import type { Shot } from '../state/shot';
import type { Tracker } from '../state/tracker';
import type { View } from '../state/view';
import { modifiersOf } from '../state/view-queries';
import { findPlayer } from './find-player';
import { easeRetarget, prepareRetarget } from './retarget';

/** What turns −Z into each. */
const FORWARDS: Record<Forward, Quaternion> = {
  '-z': new Quaternion(),
  '+z': new Quaternion(0, 1, 0, 0),
  '-x': new Quaternion(0, Math.SQRT1_2, 0, Math.SQRT1_2),
  '+x': new Quaternion(0, -Math.SQRT1_2, 0, Math.SQRT1_2),
};

const reading = new Vector3();

/** A shot's own target, else the view's, else the player. */
export function givenTargetOf(view: View, shot: Shot): Target {
  const own = shot.options.target ?? shot.primaryTarget;
  return own ?? view.shot.options.target ?? view.shot.primaryTarget ?? findPlayer(view);
}

/** Reads all of a shot's targets. It may run twice in a frame, if something has moved one. */
export function readTargets(view: View, shot: Shot): void {
  const { options, lookAt, namedTargets, targets } = shot;
  if (readEased(view, shot, shot.target, givenTargetOf(view, shot))) targets.primary = shot.target;
  if (options.lookAt !== undefined || lookAt.isPresent) {
    readEased(view, shot, lookAt, options.lookAt);
  }
  for (let i = 0; i < namedTargets.length; i++) {
    const { name, target, tracker } = namedTargets[i];
    if (readTarget(view, shot, tracker, target)) targets[name] = tracker;
  }
}

/** `readTarget`, for the targets that `retargetHalfLife` eases. */
export function readEased(view: View, shot: Shot, tracker: Tracker, target: Target): boolean {
  prepareRetarget(view, shot, tracker);
  const isPresent = readTarget(view, shot, tracker, target);
  easeRetarget(view, shot, tracker);
  return isPresent;
}

/** Reads `target` as it stands now into `tracker`; true if it is there. */
export function readTarget(view: View, shot: Shot, tracker: Tracker, target: Target): boolean {
  if (view.frame !== tracker.frame) {
    tracker.hasJumped = view.frame !== tracker.frame + 1;
    tracker.frame = view.frame;
    tracker.previous.copy(tracker.position);
  }
  const wasPresent = tracker.isPresent;
  tracker.isPresent = false;
  if (target === undefined || target === null) return (tracker.isMobile = false);
  let place: Place;
  try {
    place = resolveTarget(target);
    if (place !== target || !isPointLike(place)) tracker.isMobile = true;
    if (!locate(view, shot.ctx, tracker, place)) return false;
  } catch (error) {
    shot.ctx.warn('Reading a target threw, so the camera holds its last good focus.', error);
    return false;
  }
  if (!isFiniteVector(reading)) {
    shot.ctx.warn('A target is not finite, so the camera holds its last good focus.');
    return false;
  }
  // A function may return a fresh point each frame, and it is still the same target.
  if (!wasPresent || (place !== tracker.source && (place === target || !isPointLike(place)))) {
    tracker.hasJumped = true;
  } else tracker.isMobile ||= !reading.equals((tracker.retarget ?? tracker).position);
  tracker.source = place;
  if (tracker === shot.target) tracker.forward = forwardOf(view, shot, place);
  // What a warp has left behind did not travel back.
  if (tracker.warpedFrom) {
    tracker.hasJumped ||=
      reading.distanceTo(tracker.warpedFrom) < reading.distanceTo(tracker.position) / 4;
    tracker.warpedFrom = null;
  }
  tracker.position.copy(reading);
  if (tracker.hasJumped) tracker.previous.copy(reading);
  return (tracker.found = tracker.isPresent = true);
}

/** A camera faces −Z, whatever the view says of the game's models. */
function forwardOf(view: View, shot: Shot, place: Place): Quaternion {
  const inherited = (place as Camera).isCamera ? undefined : view.options.forward;
  return FORWARDS[shot.options.forward ?? inherited ?? '-z'];
}

/** Fills `reading`. False if the place is not there. */
function locate(view: View, ctx: ShotContext, tracker: Tracker, place: Place): boolean {
  if (place === undefined || place === null) return false;
  if (typeof place === 'number') {
    const placement = findPlacement(ctx, place, view.options.transform);
    if (!placement || isObject3D(placement)) return locate(view, ctx, tracker, placement);
    readPosition(placement, reading);
    tracker.turnBy(turnOf(placement));
  } else if ('isObject3D' in place) {
    place.updateWorldMatrix(true, false);
    reading.setFromMatrixPosition(place.matrixWorld);
    tracker.turnBy(place);
  } else if ('locate' in place) return place.locate(ctx, reading, tracker);
  else if ('translation' in place) {
    ctx.warn(
      'A target is a Rapier body. Target an object inside the <RigidBody>, which moves smoothly.'
    );
    return false;
  } else readVector(place, reading);
  return true;
}

/** True if a frame of the view may read anything that the app moves in its own. */
export function followsAnything(view: View): boolean {
  const { layers } = view.stack;
  if (view.mustChoose || view.preparers.length + view.warmShots.length > 0) return true;
  if (view.options.upFrom !== undefined) return true;
  for (let i = 0; i < layers.length; i++) if (shotFollows(view, layers[i].shot)) return true;
  return layers.length === 0 && shotFollows(view, view.shot);
}

function shotFollows(view: View, shot: Shot): boolean {
  return (
    shot.hasTrackers ||
    shot.namedTargets.length > 0 ||
    modifiersOf(view, shot).late.length > 0 ||
    canMove(givenTargetOf(view, shot), shot.target) ||
    canMove(shot.options.lookAt, shot.lookAt)
  );
}

export function canMove(target: Target, tracker: Tracker): boolean {
  return target !== undefined && (tracker.isMobile || !isPointLike(target));
}
