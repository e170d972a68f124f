// One view's frame, from top to bottom: `pollView`, then `stepView`.
import type { ViewCamera } from '../../contract/entity-traits';
import { steeredRig } from '../input/claims';
import { beginInputFrame, isEmpty } from '../input/input-frame';
import { routeWrittenInput } from '../input/written-input';
import { clearOffset } from '../state/offset';
import { callPart } from '../state/part';
import type { Runtime } from '../state/runtime';
import type { View } from '../state/view';
import { acceptsInput, modifiersOf, setStatus, wake } from '../state/view-queries';
import { addOffset, applyOffset, runActions } from './actions';
import { clearGround } from './clear-ground';
import { announceMotion, announceShots, emitTap, updateGesture } from './events';
import { stepInsets } from './insets';
import { stepMorph } from './morph';
import { takeOutsideWrites } from './outside-writes';
import { beginResume, easeFromPause, pauseView, sleepIdleShots } from './pause';
import { publishOutput, sendChangeEvents } from './publish';
import { readCamera } from './read-camera';
import { readTargets } from './read-targets';
import { readWindow } from './read-window';
import { isAtRest, noteOptions } from './rest';
import { runModifiers } from './stage';
import { beginShot, stepShot } from './step-shot';
import { stepUp } from './up';
import { writeCamera } from './write-camera';

/** Turns the frame's input into goals for the live shot. */
export function pollView(view: View, runtime: Runtime): void {
  if (view === runtime.views[0]) takeWrittenInput(view);
  const { input, live, clients } = view;
  beginInputFrame(runtime, view);
  if (view.isResting && !view.isAwake && !view.isInGesture && isEmpty(input)) return;
  // Input goes on from wherever the app has put the camera.
  takeOutsideWrites(view);
  let isUsed = false;
  if (acceptsInput(view) && view.ref.camera) {
    const rig = steeredRig(view);
    const { all } = modifiersOf(view, live);
    if (rig) isUsed = callPart(rig, 'input');
    for (let i = 0; i < all.length; i++) isUsed = callPart(all[i], 'input') || isUsed;
  }
  const wasAwake = view.isAwake;
  view.isAwake = false;
  for (let i = 0; i < clients.length; i++) isUsed = pollClient(clients[i]) || isUsed;
  view.isClientBusy = view.isAwake;
  view.isAwake ||= wasAwake;
  // The last movement of a released drag is not a new gesture.
  view.isSteering = isUsed && input.grip === null && !input.hadPress;
  // A drag that was used and is still held goes on, with no need to ask for claims.
  if (!(isUsed && input.grip !== null && view.status.isDragging)) updateGesture(view);
}

/** Runs one frame, writes the camera, and then tells the app. */
export function stepView(view: View): void {
  const camera = readCamera(view);
  if (camera === null || view.isStepping) return;
  takeOutsideWrites(view);
  if (view.options.paused) {
    pauseView(view);
    view.isAwake = false;
    setStatus(view, 'isMoving', false);
    setStatus(view, 'movedBy', null);
  } else if (view.realDt > 0 || !view.hasPose || view.mustStep) {
    const isFirst = !view.hasPose;
    let hasChanged = false;
    view.frame++;
    view.time += view.dt;
    view.realTime += view.realDt;
    view.isStepping = true;
    try {
      stepUp(view);
      view.isResting = isAtRest(view, camera);
      if (view.isResting) view.shot.frame = view.frame;
      else hasChanged = runFrame(view, camera);
    } finally {
      view.isStepping = false;
    }
    // The app hears of the frame only now, when the camera is whole and it may change anything.
    if (!view.isResting) publishOutput(view);
    sendChangeEvents(view);
    announceShots(view);
    announceMotion(view, hasChanged, isFirst);
    view.isAwake ||= hasChanged || view.isSteering || view.isClientBusy;
  }
  sendChangeEvents(view);
  // A frame of no length changes nothing, so whatever was under way still needs a real one.
  if (view.isAwake) wake(view);
}

/** prepare ▶ choose ▶ shots ▶ blend ▶ undamped actions ▶ collision guard ▶ write. True if anything changed. */
function runFrame(view: View, camera: ViewCamera): boolean {
  const { shot, director, work, shake, preparers } = view;
  view.isAwake = view.mustStep = false;
  noteOptions(view);
  stepMorph(view);
  if (stepInsets(view)) readWindow(view, camera);
  if (view.wasPaused) beginResume(view, camera);

  for (let i = 0; i < preparers.length; i++) {
    readTargets(view, preparers[i].shot);
    callPart(preparers[i].part, 'prepare');
  }

  clearOffset(shake);
  if (director) {
    director.choose(view);
    director.blend(view);
  } else {
    work.copy(stepShot(view, shot));
    addOffset(shake, shot.shake);
  }
  easeFromPause(view);
  view.unshaken.copy(work.rotation);

  // The view's own undamped actions and finishers run whichever shot is live.
  const { finishers } = modifiersOf(view, shot);
  if (shot.frame !== view.frame && shot.actions.length + finishers.length > 0) {
    beginShot(view, shot, shot.mustSnap || !view.hasPose);
  }
  runActions(shot, false, shake);
  applyOffset(shake, work);
  if (view.orthoSize > 0) clearGround(view, camera, work);
  director?.finish(view);
  runModifiers(view, shot, finishers, 'finish', work);

  const hasChanged = writeCamera(view, camera, work);
  shot.mustSnap = false;
  sleepIdleShots(view);
  return hasChanged;
}

/** Input that the app wrote to `PointerInput` goes to the first view. */
function takeWrittenInput(view: View): void {
  const { pointer, routed } = view.devices;
  routeWrittenInput(view);
  if (!pointer.hasTap || routed.hasTap) return;
  routed.hasTap = true;
  emitTap(view, pointer.tapX, pointer.tapY);
}

function pollClient({ shot, client }: View['clients'][number]): boolean {
  try {
    return client.poll() === true;
  } catch (error) {
    shot.ctx.warn('An input client threw, and is skipped.', error);
    return false;
  }
}
