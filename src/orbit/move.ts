import { BOOLEAN, checkFields, EASE, NON_NEGATIVE } from '../contract/check';
import { createTween, type Ease } from '../math/easing';
import { clampTo, type Axis, type Move } from './axis';
import type { Orbit } from './orbit';
import { refreshLimits } from './orbit-limits';

/** How a move such as `rotateTo` gets there. */
export interface MoveOptions {
  /** Seconds. Default: none, so it eases by the orbit's `halfLife`. */
  duration?: number;
  /** The pace of a move that has a `duration`. Default `'easeInOut'`. */
  ease?: Ease;
  /** Arrive in the next frame. Default false. */
  immediate?: boolean;
  /** Play it even under reduced motion. Default false. */
  essential?: boolean;
}

/** How a move ended. Input, a later move of the same value, a pause or an unmount interrupts it. */
export type MoveResult = 'arrived' | 'interrupted';

export type AxisGoal = readonly [Axis, number];

export function checkMove(owner: string, options: MoveOptions): void {
  checkFields(owner, options, {
    duration: NON_NEGATIVE,
    ease: EASE,
    immediate: BOOLEAN,
    essential: BOOLEAN,
  });
}

/** The promises of moves. They are kept apart, so that a move is data that can be copied. */
const waiting = new WeakMap<Move, (result: MoveResult) => void>();

/** Resolves the move's promise, unless that has been done. */
export function settleMove(move: Move, result: MoveResult): void {
  waiting.get(move)?.(result);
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

/** Ends a move at its goals, or where it stands if interrupted. */
function endMove(orbit: Orbit, move: Move, result: MoveResult): void {
  for (const axis of orbit.axes) {
    if (axis.move !== move) continue;
    axis.move = null;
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
export function isCut({ frame }: Orbit, { duration, immediate, essential }: MoveOptions): boolean {
  return immediate || duration === 0 || (frame.reducedMotion && !essential);
}

/** Sends each axis to its goal. On arrival, the orbit takes the model and reach of `arrival`. */
export function startMove(
  orbit: Orbit,
  goals: readonly AxisGoal[],
  options: MoveOptions,
  arrival?: Pick<Orbit, 'model' | 'reach'>
): Promise<MoveResult> {
  const { duration, ease } = options;
  const move: Move = { tween: duration ? createTween(duration, ease) : null };
  const promise = new Promise<MoveResult>((resolve) => waiting.set(move, resolve));
  for (const [axis, goal] of goals) {
    releaseAxis(orbit, axis);
    axis.move = move;
    axis.start = axis.value;
    axis.goal = clampTo(axis, goal);
  }
  if (arrival) orbit.arrival = { move, ...arrival };
  if (isCut(orbit, options)) endMove(orbit, move, 'arrived');
  else {
    const isHeld = (other: Move): boolean => orbit.axes.some((axis) => axis.move === other);
    orbit.moves = [...orbit.moves.filter(isHeld), move];
  }
  orbit.idleTime = 0;
  return promise;
}
