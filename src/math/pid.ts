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
/** What `change` was solved for. */
const solved = { kp: NaN, ki: NaN, kd: NaN, seconds: NaN };

const error = /* @__PURE__ */ new Vector3();
const errorRate = /* @__PURE__ */ new Vector3();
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

/** A series for a short time, doubled up to the whole: one path for real, double or complex roots. */
function solveChange(): void {
  const { kp, ki, kd } = solved;
  const fastest = Math.max(Math.sqrt(kp), kd);
  let h = solved.seconds;
  let doublings = 0;
  for (; fastest * h > 0.125; doublings++) h /= 2;

  for (let i = 0; i < 9; i++) change[i] = 0;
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
    for (let i = 0; i < 9; i++) previous[i] = change[i];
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

function advance(integral: Vector3): void {
  const m = change;
  const { x: ix, y: iy, z: iz } = integral;
  const { x: ex, y: ey, z: ez } = error;
  const { x: rx, y: ry, z: rz } = errorRate;
  integral.x += m[0] * ix + m[1] * ex + m[2] * rx;
  integral.y += m[0] * iy + m[1] * ey + m[2] * ry;
  integral.z += m[0] * iz + m[1] * ez + m[2] * rz;
  error.x += m[3] * ix + m[4] * ex + m[5] * rx;
  error.y += m[3] * iy + m[4] * ey + m[5] * ry;
  error.z += m[3] * iz + m[4] * ez + m[5] * rz;
  errorRate.x += m[6] * ix + m[7] * ex + m[8] * rx;
  errorRate.y += m[6] * iy + m[7] * ey + m[8] * ry;
  errorRate.z += m[6] * iz + m[7] * ez + m[8] * rz;
}

/** A taut rope: it holds the error at `maxOffset` and takes away the speed that would add to it. */
function limitError(gains: PidGains): void {
  const { x, y, z } = error;
  const squared = x * x + y * y + z * z;
  if (squared <= gains.maxOffset * gains.maxOffset) return;
  const outward = Math.max(0, errorRate.x * x + errorRate.y * y + errorRate.z * z) / squared;
  errorRate.x -= x * outward;
  errorRate.y -= y * outward;
  errorRate.z -= z * outward;
  const kept = gains.maxOffset / Math.sqrt(squared);
  error.x *= kept;
  error.y *= kept;
  error.z *= kept;
}

/**
 * Advances by `frame.dt` seconds while the goal moves evenly from `pid.goal` to `goal`. The solution
 * is exact, so any gains and any frame time are safe. Returns false once the point is at rest.
 */
export function stepPid(
  pid: Pid,
  goal: Vector3,
  gains: PidGains,
  frame: { readonly dt: number }
): boolean {
  const { dt } = frame;
  const { integral } = pid;
  if (!(dt > 0 && dt < Infinity)) return !pid.position.equals(goal);

  const kp = Math.min(gains.kp, GAIN_MAX);
  const kd = Math.min(gains.kd, GAIN_MAX);
  const ki = Math.min(gains.ki, STABLE_SHARE * kp * kd);
  const steps =
    gains.maxOffset < Infinity ? Math.min(Math.ceil(dt * LIMIT_RATE * 0.999), LIMIT_STEPS_MAX) : 1;
  const seconds = dt / steps;
  if (solved.kp !== kp || solved.ki !== ki || solved.kd !== kd || solved.seconds !== seconds) {
    solved.kp = kp;
    solved.ki = ki;
    solved.kd = kd;
    solved.seconds = seconds;
    solveChange();
  }

  goalVelocity.x = (goal.x - pid.goal.x) / dt;
  goalVelocity.y = (goal.y - pid.goal.y) / dt;
  goalVelocity.z = (goal.z - pid.goal.z) / dt;
  error.subVectors(pid.goal, pid.position);
  errorRate.subVectors(goalVelocity, pid.velocity);
  for (let i = 0; i < steps; i++) {
    advance(integral);
    limitError(gains);
  }

  // With no `ki` nothing drains the integral, and it would kick when `ki` is raised later.
  const wound = integral.x * integral.x + integral.y * integral.y + integral.z * integral.z;
  const kept = ki > 0 ? Math.min(1, INTEGRAL_MAX / Math.sqrt(wound)) : 0;
  integral.x *= kept;
  integral.y *= kept;
  integral.z *= kept;

  pid.goal.copy(goal);
  pid.position.subVectors(goal, error);
  pid.velocity.subVectors(goalVelocity, errorRate);

  const { x, y, z } = pid.velocity;
  const stirring = x * x + y * y + z * z + ki * ki * wound;
  const away = error.x * error.x + error.y * error.y + error.z * error.z;
  // A sum that overflowed starts again from the goal, as rest does.
  if (stirring + away > REST_SQUARED && stirring + away < Infinity) return true;
  resetPid(pid, goal);
  return false;
}
