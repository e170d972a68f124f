import { Vector3 } from 'three';

/** Acceleration = `kp·e + ki·∫e dt + kd·e'`, where `e` is the goal minus the position. */
export interface PidGains {
  kp: number;
  ki: number;
  kd: number;
  /** The furthest that the position may be from the goal. */
  maxOffset: number;
}

/** A point pulled toward a goal by a PID controller on each axis. */
export interface Pid {
  position: Vector3;
  velocity: Vector3;
  integral: Vector3;
  /** Where the goal was when the last step ended. Shift it to make a change a step, not a ramp. */
  goal: Vector3;
}

/** Anti-windup: the longest that the integral may grow, in world units × seconds. */
export const INTEGRAL_MAX = 1000;

/** Past `ki = kp·kd` the equation itself swings ever wider (Routh–Hurwitz), so stop short of it. */
const STABLE_SHARE = 0.9;
/** Stiffer than this is rigid to the eye, and rounding would feed an undamped swing. */
const GAIN_MAX = 1e12;
/** `maxOffset` is met this often, so that meeting it does not depend on the frame rate. */
const LIMIT_RATE = 240;
const LIMIT_STEPS_MAX = 32;
const TAYLOR_TERMS = 11;
const REST_SQUARED = 1e-12;

/** `e^(A·h) − 1` by rows, for the state `[∫e, e, e']`. Without the 1, slow modes keep their digits. */
const change = /* @__PURE__ */ new Float64Array(9);
const previous = /* @__PURE__ */ new Float64Array(9);

const error = /* @__PURE__ */ new Vector3();
const errorRate = /* @__PURE__ */ new Vector3();
const integralBefore = /* @__PURE__ */ new Vector3();
const errorBefore = /* @__PURE__ */ new Vector3();
const rateBefore = /* @__PURE__ */ new Vector3();
const goalVelocity = /* @__PURE__ */ new Vector3();

export function createPid(): Pid {
  return {
    position: new Vector3(),
    velocity: new Vector3(),
    integral: new Vector3(),
    goal: new Vector3(),
  };
}

/** Puts the point on the goal, at rest. */
export function resetPid(pid: Pid, goal: Vector3): void {
  pid.position.copy(goal);
  pid.goal.copy(goal);
  pid.velocity.set(0, 0, 0);
  pid.integral.set(0, 0, 0);
}

/**
 * Fills `change` from a Taylor series for a short time, doubled until it covers `seconds`. Unlike
 * a formula, this needs no separate cases for over-, under- and critical damping.
 */
function solveChange(kp: number, ki: number, kd: number, seconds: number): void {
  const fastest = Math.max(Math.sqrt(kp), kd);
  let h = seconds;
  let doublings = 0;
  for (; fastest * h > 0.125; doublings++) h /= 2;

  change.fill(0);
  for (let term = TAYLOR_TERMS; term > 0; term--) {
    const scale = h / term;
    for (let column = 0; column < 3; column++) {
      const top = change[column] + (column === 0 ? 1 : 0);
      const middle = change[column + 3] + (column === 1 ? 1 : 0);
      const bottom = change[column + 6] + (column === 2 ? 1 : 0);
      change[column] = scale * middle;
      change[column + 3] = scale * bottom;
      change[column + 6] = -scale * (ki * top + kp * middle + kd * bottom);
    }
  }

  for (; doublings > 0; doublings--) {
    previous.set(change);
    for (let row = 0; row < 9; row += 3) {
      for (let column = 0; column < 3; column++) {
        change[row + column] =
          2 * previous[row + column] +
          previous[row] * previous[column] +
          previous[row + 1] * previous[column + 3] +
          previous[row + 2] * previous[column + 6];
      }
    }
  }
}

function addRow(row: number, out: Vector3): void {
  out.addScaledVector(integralBefore, change[3 * row]);
  out.addScaledVector(errorBefore, change[3 * row + 1]);
  out.addScaledVector(rateBefore, change[3 * row + 2]);
}

function advance(integral: Vector3): void {
  integralBefore.copy(integral);
  errorBefore.copy(error);
  rateBefore.copy(errorRate);
  addRow(0, integral);
  addRow(1, error);
  addRow(2, errorRate);
}

/** A taut rope: it holds the error at `maxOffset` and takes away the speed that would add to it. */
function limitError(maxOffset: number): void {
  const squared = error.lengthSq();
  if (squared <= maxOffset * maxOffset) return;
  errorRate.addScaledVector(error, -Math.max(0, errorRate.dot(error)) / squared);
  error.setLength(maxOffset);
}

/**
 * Advances by `dt` seconds while the goal moves evenly from `pid.goal` to `goal`. The solution
 * is exact, so any gains and any frame time are safe. Returns false once the point is at rest.
 */
export function stepPid(pid: Pid, goal: Vector3, gains: PidGains, dt: number): boolean {
  const { integral } = pid;
  if (!(dt > 0 && dt < Infinity)) return !pid.position.equals(goal);

  const kp = Math.min(gains.kp, GAIN_MAX);
  const kd = Math.min(gains.kd, GAIN_MAX);
  const ki = Math.min(gains.ki, STABLE_SHARE * kp * kd);
  const steps =
    gains.maxOffset < Infinity ? Math.min(Math.ceil(dt * LIMIT_RATE * 0.999), LIMIT_STEPS_MAX) : 1;
  solveChange(kp, ki, kd, dt / steps);

  goalVelocity.subVectors(goal, pid.goal).divideScalar(dt);
  error.subVectors(pid.goal, pid.position);
  errorRate.subVectors(goalVelocity, pid.velocity);
  for (let i = 0; i < steps; i++) {
    advance(integral);
    limitError(gains.maxOffset);
  }

  // With no `ki` nothing drains the integral, and it would kick when `ki` is raised later.
  const integralSq = integral.lengthSq();
  integral.multiplyScalar(ki > 0 ? Math.min(1, INTEGRAL_MAX / Math.sqrt(integralSq)) : 0);

  pid.goal.copy(goal);
  pid.position.subVectors(goal, error);
  pid.velocity.subVectors(goalVelocity, errorRate);

  const motion = pid.velocity.lengthSq() + ki * ki * integralSq + error.lengthSq();
  // A sum that overflowed starts again from the goal, as rest does.
  if (motion > REST_SQUARED && motion < Infinity) return true;
  resetPid(pid, goal);
  return false;
}
