import { BOOLEAN, checkFields, EASE, NON_NEGATIVE, oneOf } from '../contract/check';
import { createTween, type Ease } from '../math/easing';
import { clampTo, type Axis, type Move } from './axis';
import type { Orbit } from './orbit';
import { stopCoasting } from './orbit-coast';
import { refreshLimits } from './orbit-limits';
import { autoDuration, planPath } from './path';
import { carrySpeed } from './step-move';

/** How a move such as `rotateTo` gets there. */
export interface MoveOptions {
  /** Seconds. Default: none, so it sets off gently and closes half its gap in the orbit's `halfLife`. */
  duration?: number;
  /** The pace of a move that has a `duration`. Default `'easeInOut'`. */
  ease?: Ease;
  /** Arrive in the next frame. Default false. */
  immediate?: boolean;
  /** Play it even under reduced motion. Default false. */
  essential?: boolean;
}

/** How `flyTo`, `dollyTo` or `fit` gets there. */
export interface FlightOptions extends Omit<MoveOptions, 'duration'> {
  /** Seconds, or `'auto'` for a time that suits the length of the way. Default: none, as for any move. */
  duration?: number | 'auto';
  /** `'rise'` draws back, travels and closes in, so that the picture flows evenly. Default `'auto'`: an arc. */
  path?: 'auto' | 'rise';
}

/** How a move ended. Input or a later move that changes one of its values, a pause or an unmount interrupts it. */
export type MoveResult = 'arrived' | 'interrupted';

export type AxisGoal = readonly [Axis, number];

export function checkMove(owner: string, options: FlightOptions): void {
  checkFields(owner, options, {
    duration: [(value) => value === 'auto' || NON_NEGATIVE[0](value), NON_NEGATIVE[1]],
    // One object may serve as a blend's options too, and a flight takes its 'linear' as 'auto'.
    path: [oneOf('auto', 'rise', 'linear')[0], "Pass 'auto' or 'rise'."],
    ease: EASE,
    immediate: BOOLEAN,
    essential: BOOLEAN,
  });
}

/** The promises of moves. They are kept apart, so that a move is data that can be copied. */
const waiting = new WeakMap<
  Move,
  { promise: Promise<MoveResult>; resolve: (result: MoveResult) => void }
>();

function promiseOf(move: Move): Promise<MoveResult> {
  if (!waiting.has(move)) {
    let resolve!: (result: MoveResult) => void;
    const promise = new Promise<MoveResult>((settle) => (resolve = settle));
    waiting.set(move, { promise, resolve });
  }
  return waiting.get(move)!.promise;
}

/** True for two numbers that only rounding tells apart. */
function isSame(a: number, b: number): boolean {
  return Math.abs(a - b) <= 1e-9 * (1 + Math.abs(a));
}

/** Resolves the move's promise, unless that has been done. */
export function settleMove(move: Move, result: MoveResult): void {
  waiting.get(move)?.resolve(result);
  waiting.delete(move);
}

/** Takes an axis from its move, whose other axes go on to their goals. */
export function releaseAxis(orbit: Orbit, axis: Axis): void {
  const { move } = axis;
  if (!move) return;
  axis.move = null;
  if (orbit.arrival?.move === move) orbit.arrival = null;
  settleMove(move, 'interrupted');
}

/** Gives an axis to the user. A move that changes it stops where it stands; any other goes on. */
export function yieldAxis(orbit: Orbit, axis: Axis): void {
  const { move, start, value, goal } = axis;
  if (!move) return;
  const isSize = axis === (orbit.frame.orthoSize > 0 ? orbit.zoom : orbit.radius);
  if (isSame(start, goal) && isSame(value, goal) && !(isSize && move.path?.rise)) {
    axis.move = null;
    // The limits that it would bring might not take in the user's radius.
    if (axis === orbit.radius && orbit.arrival?.move === move) orbit.arrival = null;
  } else {
    orbit.moves = orbit.moves.filter((other) => other !== move);
    endMove(orbit, move, 'interrupted');
  }
}

/** Ends a move at its goals, or where it stands if interrupted. */
function endMove(orbit: Orbit, move: Move, result: MoveResult): void {
  for (const axis of orbit.axes) {
    if (axis.move !== move) continue;
    axis.move = null;
    axis.speed = 0;
    if (result === 'arrived') axis.value = axis.goal;
    else axis.goal = axis.value;
  }
  const { arrival } = orbit;
  if (arrival?.move === move) {
    orbit.arrival = null;
    if (result === 'arrived') {
      orbit.model = arrival.model;
      orbit.reach = arrival.reach;
      refreshLimits(orbit);
    }
  }
  settleMove(move, result);
}

export function endMoves(orbit: Orbit, result: MoveResult): void {
  stopCoasting(orbit);
  while (orbit.moves.length > 0) endMove(orbit, orbit.moves.pop()!, result);
}

/** Ends each move whose axes are all at their goals. */
export function endFinishedMoves(orbit: Orbit): void {
  const { moves } = orbit;
  for (let i = moves.length - 1; i >= 0; i--) {
    const isDone = isMoveDone(orbit, moves[i]);
    // A frozen orbit would never arrive.
    const isStuck = !moves[i].tween && orbit.options.halfLife === Infinity;
    if (isDone || isStuck)
      endMove(orbit, moves.splice(i, 1)[0], isDone ? 'arrived' : 'interrupted');
  }
}

function isMoveDone({ axes }: Orbit, move: Move): boolean {
  const { tween } = move;
  for (let i = 0; i < axes.length; i++) {
    if (axes[i].move !== move) continue;
    if (tween ? tween.elapsed < tween.duration : axes[i].value !== axes[i].goal) return false;
  }
  return true;
}

/** True if a move with these options arrives at once. */
export function isCut(
  { frame }: Orbit,
  { duration, immediate, essential }: FlightOptions
): boolean {
  return immediate || duration === 0 || (frame.reducedMotion && !essential);
}

/** The running move that already takes these axes to these goals, in this way. */
function findMove(goals: readonly AxisGoal[], order: string): Move | null {
  const move = goals[0]?.[0].move;
  const isSent = ([axis, goal]: AxisGoal): boolean =>
    axis.move === move && isSame(axis.goal, clampTo(axis, goal));
  return move?.order === order && goals.every(isSent) ? move : null;
}

/** On its way, a rise changes the view's size, and the tilt of a camera that looks up. */
function withRiseGoals(orbit: Orbit, goals: readonly AxisGoal[]): Iterable<AxisGoal> {
  const { frame, zoom, radius, phi, shift } = orbit;
  const all = new Map(goals);
  const tilts = all.has(shift[0]) && phi.goal > Math.PI / 2;
  for (const axis of [frame.orthoSize > 0 ? zoom : radius, ...(tilts ? [phi] : [])]) {
    if (!all.has(axis)) all.set(axis, axis.goal);
  }
  return all;
}

/** Gives a move its time and its path, and the speed that its axes have. */
function setOff(orbit: Orbit, move: Move, options: FlightOptions, replaces: boolean): void {
  const { duration, ease, path } = options;
  const { model, reach, radius, phi } = orbit;
  if (duration)
    move.tween = createTween(duration === 'auto' ? autoDuration(orbit) : duration, ease);
  move.path = planPath(orbit, radius.move === move && phi.move === move, path === 'rise');
  // A rise stretches the default limits only while it lasts.
  if (orbit.reach !== reach) orbit.arrival ??= { move, model, reach: [...reach, radius.goal] };
  for (const axis of orbit.axes) if (axis.move === move) carrySpeed(orbit, axis, replaces);
  const isHeld = (other: Move): boolean => orbit.axes.some((axis) => axis.move === other);
  orbit.moves = [...orbit.moves.filter(isHeld), move];
}

/** Sends each axis to its goal. On arrival, the orbit takes the model and reach of `arrival`. */
export function startMove(
  orbit: Orbit,
  goals: readonly AxisGoal[],
  options: FlightOptions,
  arrival?: Pick<Orbit, 'model' | 'reach'>
): Promise<MoveResult> {
  // JavaScript may pass null, which a default value lets through.
  options ??= {};
  stopCoasting(orbit);
  const rises = options.path === 'rise';
  const order = `${options.duration} ${rises}`;
  const running = isCut(orbit, options) ? null : findMove(goals, order);
  const now = { seconds: 0, weight: 0, speed: 0 };
  const move = running ?? { tween: null, path: null, order, now, before: { ...now } };
  const promise = promiseOf(move);
  const replaces = goals.some(([axis]) => axis.move?.now.seconds);
  for (const [axis, goal] of running ? [] : rises ? withRiseGoals(orbit, goals) : goals) {
    if (axis.value !== axis.shown || (!axis.move && axis.value === axis.goal)) axis.speed = 0;
    releaseAxis(orbit, axis);
    axis.move = move;
    axis.start = axis.value;
    axis.goal = clampTo(axis, goal);
  }
  if (arrival) orbit.arrival = { move, ...arrival };
  if (isCut(orbit, options)) endMove(orbit, move, 'arrived');
  else if (!running) setOff(orbit, move, options, replaces);
  orbit.idleTime = 0;
  return promise;
}
