import { Offset } from '../pipeline/actions';
import type { Shot } from '../pipeline/shot';
import { Pose } from '../pipeline/shot-pose';
import { runModifiers } from '../pipeline/stage';
import { updateShot } from '../pipeline/update-shot';
import type { ViewCamera } from '../traits/entities';
import { callBack, emit, EVENTS, setStatus } from './events';
import { Resume } from './resume';
import type { View } from './view';

const working = new Pose();
const shake = new Offset();

/**
 * One view's frame of `view.dt` seconds:
 * choose ▶ shots ▶ blend ▶ undamped actions ▶ collision guard ▶ write the camera, once.
 */
export function stepView(view: View): void {
  const camera = view.readCamera();
  if (!camera || view.isStepping) return;
  if (view.options.paused) return rest(view);
  if (view.dt === 0 && view.hasPose && !view.mustStep) return hold(view);

  const isFirst = !view.hasPose;
  let hasChanged: boolean;
  view.isStepping = true;
  view.isAwake = view.mustStep = false;
  view.frame++;
  view.time += view.dt;
  try {
    if (view.wasPaused) resume(view, camera);
    prepare(view);
    hasChanged = write(view, camera, finish(view, compose(view)));
    view.shot.mustSnap = false;
    sleepIdleShots(view);
  } finally {
    view.isStepping = false;
  }

  // The app hears of the frame only now, when the camera is whole and it may change anything.
  if (view.director) view.director.announce();
  else if (isFirst) callBack(view.shot, 'onLive', view.options.onLive);
  if (hasChanged) emit(view, EVENTS.change);
  if (hasChanged && !isFirst) {
    if (!view.status.isMoving) setStatus(view, 'isMoving', true);
  } else if (view.status.isMoving && !view.isInGesture && !view.status.isBlending) {
    setStatus(view, 'isMoving', false);
    emit(view, EVENTS.rest);
  }
  if (hasChanged || view.isAwake || view.isSteering || view.input.isBusy) view.wake();
}

function rest(view: View): void {
  view.pause();
  view.isAwake = false;
  setStatus(view, 'isMoving', false);
}

/** A frame of no length changes nothing, so whatever was under way still needs a real one. */
function hold(view: View): void {
  if (view.isAwake) view.wake();
}

function resume(view: View, camera: ViewCamera): void {
  view.wasPaused = false;
  view.resume = new Resume(camera);
  view.link.mustWrite = true;
  // A gap in the count tells shots and trackers that what they remember is old.
  view.frame++;
}

function prepare(view: View): void {
  const { preparers } = view;
  for (let i = 0; i < preparers.length; i++) {
    preparers[i].shot.readContext();
    preparers[i].call('prepare');
  }
}

/** The live shot's pose, or the blend of several. Their shake is left in `shake`. */
function compose(view: View): Pose {
  if (view.director) return view.director.compose(shake.clear());
  const { shot } = view;
  updateShot(shot);
  noteAwake(shot);
  shake.clear();
  if (shot.modifiers.late.length > 0) shake.add(shot.shake);
  return shot.pose;
}

function finish(view: View, composed: Pose): Pose {
  const { shot, director } = view;
  const { finishers } = shot.modifiers.refresh();
  const hasActions = shot.actions.entries.length > 0;
  const isPlain = !director && !view.resume && !hasActions && shot.modifiers.all.length === 0;
  if (isPlain) {
    view.steadyRotation.copy(composed.rotation);
    return composed;
  }

  const pose = working.copy(composed);
  if (view.resume && !view.resume.pull(view, pose)) view.resume = null;
  view.steadyRotation.copy(pose.rotation);
  if (shot.frame !== view.frame && (hasActions || finishers.length > 0)) {
    shot.snap = shot.mustSnap || !view.hasPose;
    shot.readContext();
    shot.readTime();
  }
  if (hasActions) shot.actions.run(false, shake);
  shake.applyTo(pose);
  director?.finish(pose);
  runModifiers(finishers, 'finish', pose);
  return pose;
}

/** Keeps `pose` as the view's final one and writes it. True if anything changed. */
function write(view: View, camera: ViewCamera, pose: Pose): boolean {
  const last = view.pose;
  const hasMoved =
    !view.hasPose || !pose.position.equals(last.position) || !pose.rotation.equals(last.rotation);
  last.copy(pose);
  view.hasPose = true;
  if (view.override) return view.link.write(camera, view.override(last), true) || hasMoved;
  return view.link.write(camera, last, hasMoved) || hasMoved;
}

/** Makes sure that `shot` is told when it is no longer updated. */
export function noteAwake(shot: Shot): void {
  const { awakeShots } = shot.view;
  if (awakeShots[0] !== shot && !awakeShots.includes(shot)) awakeShots.push(shot);
}

function sleepIdleShots({ awakeShots, frame }: View): void {
  for (let i = awakeShots.length - 1; i >= 0; i--) {
    if (awakeShots[i].frame !== frame) awakeShots.splice(i, 1)[0].sleep();
  }
}
