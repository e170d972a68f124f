import { fail } from '../../contract/check';
import type { ComputedTarget } from '../../contract/context';
import { loadRecord, saveRecord } from '../../math/saved-record';
import { getRuntime } from '../bind/get-runtime';
import { publishOutput, sendChangeEvents } from '../frame/publish';
import { readCamera } from '../frame/read-camera';
import { alignCameraUp, writeCamera } from '../frame/write-camera';
import type { Part } from '../state/part';
import type { BehaviorEntry, Shot } from '../state/shot';
import type { Tracker } from '../state/tracker';
import type { View } from '../state/view';
import { modifiersOf, nameOf, noteAwake, setStatus, wake } from '../state/view-queries';
import { checkHandle, type CameraHandle } from './camera-handle';

/** A view's whole state at one moment. It is for memory only, not for storing. */
export interface CameraSnapshot {
  /** Seconds of the game's time that the view had run. */
  readonly time: number;
}

/** Puts something back as it was. */
type Restore = () => void;

// prettier-ignore
const VIEW_FIELDS = [
  'time', 'frame', 'live', 'announced', 'activations', 'stack', 'pose', 'unshaken', 'hasPose',
  'wasPaused', 'resume', 'shakeCount', 'insets', 'morph', 'mustStep', 'up', 'upRotation', 'upGoal', 'upFrom',
  'offsetRotation', 'carriesOffsets', 'warpYaw',
] as const;
// prettier-ignore
const SHOT_FIELDS = [
  'time', 'startTime', 'frame', 'desired', 'pose', 'correction', 'shake', 'smoothing', 'lens', 'mustSnap',
  'hasStepped', 'handsHeadingBack', 'roll', 'activation',
] as const;
/** Fields that point at a shot, or at something of a part's or the app's. */
const BORROWED = ['live', 'announced', 'shot', 'rig', 'origin', 'cue', 'source', 'forward'];

const taken = /* @__PURE__ */ new WeakMap<CameraSnapshot, { view: View; restores: Restore[] }>();

function saveFields<Owner extends object>(owner: Owner, keys: readonly (keyof Owner)[]): Restore {
  const fields = Object.fromEntries(keys.map((key) => [key, owner[key]]));
  const saved = saveRecord(fields, ...BORROWED);
  return () => {
    loadRecord(saved);
    Object.assign(owner, fields);
  };
}

function saveTracker(tracker: Tracker): Restore {
  const computed = tracker.source as Partial<ComputedTarget> | null;
  const fields = saveRecord(tracker, ...BORROWED);
  const memory = computed?.save?.(tracker);
  return () => {
    loadRecord(fields);
    computed?.load?.(tracker, memory);
  };
}

function partsOf(view: View, shot: Shot): Part[] {
  // A shot that has never run has no memory worth making.
  const modifiers = shot.frame < 0 ? shot.modifiers.own : modifiersOf(view, shot).all;
  return shot.rig ? [shot.rig, ...modifiers] : modifiers;
}

function savePart(part: Part): Restore {
  const { definition, ctx, options, memory } = part;
  const restoreOptions = saveFields(options, definition.liveOptions ?? []);
  const saved = definition.save?.(ctx, options, memory);
  return () => {
    restoreOptions();
    definition.load?.(ctx, options, memory, saved);
    if (definition.load) part.snapFrame = -1;
  };
}

function saveBehavior(entry: BehaviorEntry): Restore {
  const { behavior, memory } = entry;
  const saved = behavior.save?.(memory);
  return () => {
    behavior.load?.(memory, saved);
    if (behavior.load) entry.snapFrame = -1;
  };
}

function saveShot(view: View, shot: Shot): Restore {
  const trackers = [shot.target, shot.lookAt, ...shot.namedTargets.map(({ tracker }) => tracker)];
  const restores = [
    saveFields(shot, SHOT_FIELDS),
    ...trackers.map(saveTracker),
    ...shot.behaviors.map(saveBehavior),
  ];
  const parts = new Map(partsOf(view, shot).map((part) => [part, savePart(part)]));
  const gates = new Map(shot.gates);
  const shakes = shot.actions
    .filter(({ isShake }) => isShake)
    .map((entry) => ({ entry, ...entry }));
  return () => {
    if (!shot.isAlive) return;
    for (const restore of restores) restore();
    // Parts and gates that have come or gone since stay so.
    for (const part of partsOf(view, shot)) parts.get(part)?.();
    for (const [owner, isOpen] of gates) if (shot.gates.has(owner)) shot.gates.set(owner, isOpen);
    for (const { entry, action } of shakes) shot.actions.push(Object.assign(entry, { action }));
  };
}

/** Makes a shot start afresh, which is how it stays unless the snapshot has something of it. */
function forget(view: View, shot: Shot): void {
  const { rig, modifiers, behaviors, actions } = shot;
  for (const stage of [rig, ...modifiers.own, ...modifiers.borrowed.values(), ...behaviors]) {
    if (stage) stage.snapFrame = view.frame + 1;
  }
  actions.splice(0, actions.length, ...actions.filter(({ isShake }) => !isShake));
  shot.frame = -2;
  shot.startTime = NaN;
}

/** The view of a handle, for a command that must come between frames. */
export function viewOf(owner: string, handle: CameraHandle): View {
  const { runtime, view } = checkHandle(owner, handle);
  if (view.isStepping) {
    throw new Error(`${owner} was called in the middle of a frame. Call it before or after one.`);
  }
  if (runtime.isAlive) getRuntime(runtime.world);
  return view;
}

/** Copies the whole state of a handle's view, for `applySnapshot`. Options and targets stay out. */
export function takeSnapshot(handle: CameraHandle): CameraSnapshot {
  const view = viewOf('takeSnapshot()', handle);
  const { status, awakeShots } = view;
  const awake = [...awakeShots];
  const cues = [...view.cues];
  const restores = [
    saveFields(view, VIEW_FIELDS),
    () => [view.shot, ...view.shots].forEach((shot) => forget(view, shot)),
    ...[view.shot, ...view.shots].map((shot) => saveShot(view, shot)),
    () => {
      for (const shot of awake) noteAwake(view, shot);
      view.cues.clear();
      for (const [shot, cue] of cues) view.cues.set(shot, cue);
      setStatus(view, 'isMoving', status.isMoving);
      setStatus(view, 'isBlending', status.isBlending);
      setStatus(view, 'liveShot', nameOf(view, view.live));
    },
  ];
  const snapshot = { time: view.time };
  taken.set(snapshot, { view, restores });
  return snapshot;
}

/** Puts a view back as `takeSnapshot` found it, so that the same input gives the same frames again. */
export function applySnapshot(handle: CameraHandle, snapshot: CameraSnapshot): void {
  const owner = 'applySnapshot()';
  const view = viewOf(owner, handle);
  const saved = taken.get(snapshot);
  if (saved?.view !== view) {
    fail(owner, 'snapshot', snapshot, 'Pass what takeSnapshot() gave for this same view.');
  }
  if (!view.shot.isAlive) return;
  for (const restore of saved.restores) restore();
  // The app may have changed which shots there are, and which are active.
  view.mustChoose = view.director !== null;
  view.devices.haveClaimsChanged = view.link.mustWrite = true;
  const camera = readCamera(view);
  alignCameraUp(view);
  if (camera && view.hasPose && !view.options.paused) writeCamera(view, camera, view.pose);
  publishOutput(view);
  sendChangeEvents(view);
  wake(view);
}
