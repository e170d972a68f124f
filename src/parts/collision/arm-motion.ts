import { MathUtils, Vector3 } from 'three';
import type { Warp } from '../../contract/warp';

/** Seconds between readings. A clock of its own makes them alike at any frame rate. */
export const TICK = 1 / 30;
/** Radians in a sixtieth of a second. Anything more is a cut, which says nothing of what comes next. */
const LARGEST_TURN = 0.2;
/** Seconds for which a rise or a fall must last to be more than a jump or a step. */
const CLIMB_TIME = 0.7;

const pivot = new Vector3();
const arm = new Vector3();
const step = new Vector3();
const unclimbed = new Vector3();

/** What two readings agree on, so that one jolt is not taken for a speed. */
const agreed = (a: number, b: number): number =>
  a * b > 0 ? Math.sign(a) * Math.min(Math.abs(a), Math.abs(b)) : 0;

const pitchOf = (line: Vector3, up: Vector3): number => Math.PI / 2 - line.angleTo(up);

/** How an arm's pivot is travelling, and how the arm is turning about it. */
export class ArmMotion {
  /** World units a second. */
  readonly velocity = new Vector3();
  /** Radians a second about the up axis, and toward it. */
  yawRate = 0;
  pitchRate = 0;
  /** The pivot, and the arm from it, in the last frame and at the last reading. */
  private readonly frame = { pivot: new Vector3(), arm: new Vector3() };
  private readonly read = { pivot: new Vector3(), arm: new Vector3() };
  /** The last reading alone. */
  private readonly raw = { velocity: new Vector3(), climb: 0, yaw: 0, pitch: 0 };
  private climbingFor = 0;

  /** Starts at rest. */
  start(from: Vector3, to: Vector3): void {
    this.endFrame(from, to);
    this.read.pivot.copy(from);
    this.read.arm.subVectors(to, from);
    this.raw.velocity.copy(this.velocity.set(0, 0, 0));
    this.yawRate = this.pitchRate = this.climbingFor = 0;
    this.raw.climb = this.raw.yaw = this.raw.pitch = 0;
  }

  warp(warp: Warp): void {
    const { frame, read, raw, velocity } = this;
    [frame.pivot, read.pivot].forEach(warp.movePoint);
    for (const vector of [frame.arm, read.arm, raw.velocity, velocity])
      vector.applyQuaternion(warp.rotation);
  }

  /** Starts again after a cut or a teleport. */
  beginFrame(from: Vector3, to: Vector3, dt: number): void {
    const { frame } = this;
    const turn = arm.subVectors(to, from).angleTo(frame.arm);
    const isCut = turn > LARGEST_TURN * Math.max(1, 60 * dt);
    if (isCut || from.distanceTo(frame.pivot) > arm.length()) this.start(from, to);
  }

  /** How far the faster end has come since the last frame. */
  movedBy(from: Vector3, to: Vector3): number {
    const { frame } = this;
    step.addVectors(frame.pivot, frame.arm);
    return Math.max(from.distanceTo(frame.pivot), to.distanceTo(step));
  }

  endFrame(from: Vector3, to: Vector3): void {
    this.frame.pivot.copy(from);
    this.frame.arm.subVectors(to, from);
  }

  /** Takes a reading, `share` of the way from the last frame's arm to this one. */
  measure(from: Vector3, to: Vector3, share: number, up: Vector3): void {
    const { frame, read, raw, velocity } = this;
    pivot.lerpVectors(frame.pivot, from, share);
    arm.lerpVectors(frame.arm, step.subVectors(to, from), share);
    const level = read.arm.dot(arm) - read.arm.dot(up) * arm.dot(up);
    const yaw = Math.atan2(step.crossVectors(read.arm, arm).dot(up), level) / TICK;
    step.subVectors(pivot, read.pivot);
    // A pivot that jumps under a still camera tips the arm too, but the camera is going nowhere.
    unclimbed.copy(arm).addScaledVector(up, step.dot(up));
    const before = pitchOf(read.arm, up);
    const pitch = agreed(pitchOf(arm, up) - before, pitchOf(unclimbed, up) - before) / TICK;
    read.pivot.copy(pivot);
    read.arm.copy(arm);

    const climb = step.divideScalar(TICK).dot(up);
    step.addScaledVector(up, -climb);
    this.climbingFor = climb * raw.climb > 0 ? this.climbingFor + TICK : 0;
    const kept = MathUtils.clamp(step.dot(raw.velocity) / (step.lengthSq() || 1), 0, 1);
    velocity.copy(step).multiplyScalar(kept);
    if (this.climbingFor > CLIMB_TIME) velocity.addScaledVector(up, agreed(climb, raw.climb));
    this.yawRate = agreed(yaw, raw.yaw);
    this.pitchRate = agreed(pitch, raw.pitch);
    raw.velocity.copy(step);
    raw.climb = climb;
    raw.yaw = yaw;
    raw.pitch = pitch;
  }
}
