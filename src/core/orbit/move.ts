import { BOOLEAN, checkFields, EASE, NON_NEGATIVE } from '../../contract/check';
import { Tween, type Ease } from '../../math/easing';
import { noteAwake } from '../view/step-view';
import type { Axis } from './axis';
import type { Orbit } from './orbit';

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

/** Some of an orbit's axes on their way to goals that the app gave. */
export class Move {
  private isSettled = false;

  constructor(
    readonly axes: readonly Axis[],
    readonly tween: Tween | null,
    private readonly onSettle: (result: MoveResult) => void
  ) {}

  /** True once each axis that it still holds is at its goal. */
  get isDone(): boolean {
    const { axes, tween } = this;
    for (let i = 0; i < axes.length; i++) {
      if (axes[i].move !== this) continue;
      if (tween ? tween.elapsed < tween.duration : axes[i].value !== axes[i].goal) return false;
    }
    return true;
  }

  /** Gives up one axis. The others go on to their goals. */
  release(axis: Axis): void {
    axis.move = null;
    this.settle('interrupted');
  }

  /** Ends at the goals, or where it stands if interrupted. */
  end(result: MoveResult): void {
    for (const axis of this.axes) {
      if (axis.move !== this) continue;
      axis.move = null;
      if (result === 'arrived') axis.value = axis.goal;
      else axis.goal = axis.value;
    }
    this.settle(result);
  }

  private settle(result: MoveResult): void {
    if (!this.isSettled) this.onSettle(result);
    this.isSettled = true;
  }
}

export function endMoves(orbit: Orbit, result: MoveResult): void {
  while (orbit.moves.length > 0) orbit.moves.pop()!.end(result);
}

/** Sends each axis to its goal. `onArrive` runs at once on arrival, before the promise resolves. */
export function startMove(
  orbit: Orbit,
  goals: readonly AxisGoal[],
  { duration, ease = 'easeInOut', immediate, essential }: MoveOptions,
  onArrive?: () => void
): Promise<MoveResult> {
  const { shot } = orbit;
  const { view } = shot;
  const isCut = immediate || duration === 0 || (view.reducedMotion && !essential);
  return new Promise((resolve) => {
    const move = new Move(
      goals.map(([axis]) => axis),
      duration && !isCut ? new Tween(duration, ease) : null,
      (result) => {
        if (result === 'arrived') onArrive?.();
        resolve(result);
      }
    );
    for (const [axis, goal] of goals) {
      axis.move?.release(axis);
      axis.move = move;
      axis.start = axis.value;
      axis.goal = axis.clamp(goal);
    }
    if (isCut) {
      move.end('arrived');
      view.mustStep = shot.hasStepped = true;
    } else {
      orbit.moves = [
        ...orbit.moves.filter((other) => other.axes.some((a) => a.move === other)),
        move,
      ];
      noteAwake(shot);
    }
    orbit.idleTime = 0;
    view.wake();
  });
}
