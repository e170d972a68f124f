import { Euler, MathUtils, Quaternion, Vector3 } from 'three';
import type { Action, ActionDelta } from '../../contract/action';
import type { ShotContext } from '../../contract/context';
import { keepAwakeUnlessPaused } from '../../contract/game-time';
import type { Pose } from '../../contract/shot-pose';
import { isFiniteVector, readVector } from '../../math/vector';
import type { Offset } from '../state/offset';
import type { ActionEntry, Shot } from '../state/shot';
import type { View } from '../state/view';
import { wake } from '../state/view-queries';

const MANY_ACTIONS = 1000;
const ZERO = new Vector3();

const shift = new Vector3();
const tilt = new Vector3();
const euler = new Euler(0, 0, 0, 'YXZ');
const turn = new Quaternion();

/** Adds `delta` to `sum`, or returns false if it is not finite. */
export function addOffset(sum: Offset, delta: ActionDelta): boolean {
  readVector(delta.position || ZERO, shift);
  readVector(delta.rotation || ZERO, tilt);
  const fovY = delta.fovY ?? 0;
  const zoom = delta.zoom ?? 0;
  if (!isFiniteVector(shift) || !isFiniteVector(tilt) || !Number.isFinite(fovY + zoom))
    return false;
  sum.position.add(shift);
  sum.rotation.add(tilt);
  sum.fovY += fovY;
  sum.zoom += zoom;
  return true;
}

export function applyOffset({ position, rotation, fovY, zoom }: Offset, pose: Pose): void {
  if (position.lengthSq() > 0) {
    pose.position.add(shift.copy(position).applyQuaternion(pose.rotation));
    // The aim moves too, or a later stage would turn a sideways kick into a swing.
    pose.lookAt?.add(shift);
  }
  if (rotation.lengthSq() > 0) {
    pose.rotation.multiply(turn.setFromEuler(euler.setFromVector3(rotation)));
  }
  if (fovY !== 0) pose.fovY = MathUtils.clamp(pose.fovY + fovY, 0.001, 3.14);
  if (zoom !== 0) pose.zoom = Math.max(pose.zoom + zoom, pose.zoom / 1000);
}

/** Starts an action, and returns the function that cancels it. */
export function addAction(view: View, shot: Shot, entry: ActionEntry): () => void {
  if (shot.actions.push(entry) > MANY_ACTIONS) {
    shot.ctx.warn(
      `Over ${MANY_ACTIONS} actions are running. Check that isDone returns true in the end.`
    );
  }
  wake(view);
  return () => {
    entry.action = null;
    if (!view.isStepping) dropEnded(shot.actions);
    wake(view);
  };
}

/** Adds the deltas of a shot's damped or undamped actions to `sum`. */
export function runActions({ actions, ctx }: Shot, damped: boolean, sum: Offset): Offset {
  // One that is added during the run starts in the next frame.
  for (let i = 0, count = actions.length; i < count; i++) {
    const entry = actions[i];
    const { action } = entry;
    if (!action || (action.damped ?? true) !== damped) continue;
    keepAwakeUnlessPaused(ctx);
    try {
      const delta = action.update(ctx);
      if (delta && !addOffset(sum, delta)) report(ctx, action);
      if (action.isDone(ctx)) entry.action = null;
    } catch (error) {
      entry.action = null;
      report(ctx, action, error);
    }
  }
  dropEnded(actions);
  return sum;
}

function dropEnded(actions: ActionEntry[]): void {
  let kept = 0;
  for (let i = 0; i < actions.length; i++) if (actions[i].action) actions[kept++] = actions[i];
  if (kept < actions.length) actions.length = kept;
}

function report(ctx: ShotContext, { key = 'action' }: Action, error?: unknown): void {
  ctx.warn(`The action "${key}" threw or gave NaN, and is skipped.`, error);
}
