import type { ViewCamera } from '../../contract/entity-traits';
import type { Pose } from '../../contract/shot-pose';
import { Offset } from '../pipeline/actions';
import type { Shot } from '../pipeline/shot';
import { runModifiers } from '../pipeline/stage';
import { updateShot } from '../pipeline/update-shot';
import { bareOrbitOf, isSteady, stepBareOrbit } from './bare-orbit';
import { callBack, emit, EVENTS, setStatus } from './events';
import { Resume } from './resume';
import type { View } from './view';

const shake = new Offset();

/** One view's frame of `view.dt` seconds, then its events. */
export function stepView(view: View): void {
  const camera = view.readCamera();
  if (camera === null || view.isStepping) return;
  if (view.options.paused) return pause(view);
  if (view.dt === 0 && view.hasPose && !view.mustStep) return hold(view);

  const isFirst = !view.hasPose;
  const orbit = bareOrbitOf(view);
  let hasChanged: boolean;
  view.isStepping = true;
  view.isAwake = view.mustStep = false;
  view.frame++;
  view.time += view.dt;
  try {
    if (orbit !== null && isSteady(view)) hasChanged = stepBareOrbit(view, camera, orbit);
    else hasChanged = runPipeline(view, camera, orbit !== null);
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

/** choose ▶ shots ▶ blend ▶ undamped actions ▶ collision guard ▶ write the camera, once. */
function runPipeline(view: View, camera: ViewCamera, isBare: boolean): boolean {
  if (view.wasPaused) resume(view, camera);
  prepare(view);
  const composed = compose(view);
  const hasChanged = write(view, camera, isBare ? composed : finish(view, composed));
  view.shot.mustSnap = false;
  sleepIdleShots(view);
  return hasChanged;
}

function pause(view: View): void {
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

/** The live shot's pose, or the blend of several, whose shake is left in `shake`. */
function compose(view: View): Pose {
  if (view.director) return view.director.compose(shake.clear());
  updateShot(view.shot);
  noteAwake(view.shot);
  return view.shot.pose;
}

function finish(view: View, composed: Pose): Pose {
  const { shot, director } = view;
  const { finishers } = shot.modifiers.refresh();
  const hasActions = shot.actions.entries.length > 0;
  const pose = view.finished[view.pose === view.finished[0] ? 1 : 0].copy(composed);
  if (!director) shake.clear().add(shot.shake);
  if (view.resume && !view.resume.pull(view, pose)) view.resume = null;
  view.unshaken.copy(pose.rotation);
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
  view.pose = pose;
  view.hasPose = true;
  const shown = view.override ? view.override(pose) : pose;
  view.link.writePlace(camera, shown, hasMoved || shown !== pose);
  return view.link.writeLens(camera, shown) || hasMoved;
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
