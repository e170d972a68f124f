import { Euler, MathUtils, Quaternion, Vector3 } from 'three';
import type { Action, ActionDelta } from '../../contract/action';
import type { PoseOffset } from '../../contract/context';
import type { Pose } from '../../contract/shot-pose';
import { isFiniteVector, readVector } from '../../math/vector';
import type { Shot } from './shot';

const shift = new Vector3();
const tilt = new Vector3();
const euler = new Euler(0, 0, 0, 'YXZ');
const turn = new Quaternion();

/** A sum of deltas. */
export class Offset implements PoseOffset {
  readonly position = new Vector3();
  readonly rotation = new Vector3();
  fovY = 0;
  zoom = 0;

  clear(): this {
    this.position.set(0, 0, 0);
    this.rotation.set(0, 0, 0);
    this.fovY = this.zoom = 0;
    return this;
  }

  /** Adds `delta`, or returns false if it is not finite. */
  add(delta: ActionDelta): boolean {
    if (delta.position) readVector(delta.position, shift);
    else shift.set(0, 0, 0);
    if (delta.rotation) readVector(delta.rotation, tilt);
    else tilt.set(0, 0, 0);
    const fovY = delta.fovY ?? 0;
    const zoom = delta.zoom ?? 0;
    if (!isFiniteVector(shift) || !isFiniteVector(tilt) || !Number.isFinite(fovY + zoom)) {
      return false;
    }
    this.position.add(shift);
    this.rotation.add(tilt);
    this.fovY += fovY;
    this.zoom += zoom;
    return true;
  }

  applyTo(pose: Pose): void {
    if (this.position.lengthSq() > 0) {
      shift.copy(this.position).applyQuaternion(pose.rotation);
      pose.position.add(shift);
      // The aim moves too, or a later stage would turn a sideways kick into a swing.
      pose.lookAt?.add(shift);
    }
    if (this.rotation.lengthSq() > 0) {
      pose.rotation.multiply(turn.setFromEuler(euler.setFromVector3(this.rotation)));
    }
    if (this.fovY !== 0) pose.fovY = MathUtils.clamp(pose.fovY + this.fovY, 0.001, 3.14);
    if (this.zoom !== 0) pose.zoom = Math.max(pose.zoom + this.zoom, pose.zoom / 1000);
  }
}

const CROWD = 1000;

export class ActionList {
  /** A cancelled action leaves an empty entry until the next run, so cancelling is safe mid-run. */
  readonly entries: { action: Action | null }[] = [];

  constructor(private readonly shot: Shot) {}

  get count(): number {
    return this.entries.filter((entry) => entry.action).length;
  }

  add(action: Action): () => void {
    const { shot, entries } = this;
    const entry: { action: Action | null } = { action };
    if (entries.push(entry) > CROWD) {
      shot.warn(`Over ${CROWD} actions are running. Check that isDone returns true in the end.`);
    }
    shot.view.wake();
    return () => {
      entry.action = null;
      if (!shot.view.isStepping) this.sweep();
      shot.view.wake();
    };
  }

  /** Adds the deltas of the damped or the undamped actions to `sum`. */
  run(damped: boolean, sum: Offset): void {
    const { entries, shot } = this;
    // One that is added during the run starts in the next frame.
    for (let i = 0, count = entries.length; i < count; i++) {
      const entry = entries[i];
      const { action } = entry;
      if (!action || (action.damped ?? true) !== damped) continue;
      shot.keepAwake();
      try {
        const delta = action.update(shot);
        if (delta && !sum.add(delta)) this.report(action);
        if (action.isDone(shot)) entry.action = null;
      } catch (error) {
        entry.action = null;
        this.report(action, error);
      }
    }
    this.sweep();
  }

  private sweep(): void {
    const { entries } = this;
    let kept = 0;
    for (let i = 0; i < entries.length; i++) if (entries[i].action) entries[kept++] = entries[i];
    if (kept < entries.length) entries.length = kept;
  }

  private report({ key = 'action' }: Action, error?: unknown): void {
    this.shot.warn(`The action "${key}" threw or gave NaN, and is skipped.`, error);
  }
}
