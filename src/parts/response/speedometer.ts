import type { ShotContext, TrackedTarget } from '../../contract/context';

/** Measures how fast a shot's target travels. */
export interface Speedometer {
  /** Reads the target itself: the shot's own reading also glides from an old target to a new one. */
  readonly tracker: ReturnType<ShotContext['createTracker']>;
  /** World units a second, when the target last moved. */
  speed: number;
  /** Seconds since then. */
  stillFor: number;
  /** The last move was left out as a teleport. */
  hasLeapt: boolean;
}

/** A target that moves in fixed steps stands still between them. After these seconds it has stopped. */
export const STOPPED_AFTER = 0.05;
/** A lone move this many times faster than any that is expected is a teleport. */
const LEAP = 4;

export function createSpeedometer(ctx: ShotContext): Speedometer {
  return { tracker: ctx.createTracker(), speed: 0, stillFor: Infinity, hasLeapt: false };
}

function readTarget(ctx: ShotContext, { tracker }: Speedometer): TrackedTarget {
  const { source } = ctx.target;
  // A group is worked out once for each reader.
  if (typeof source === 'object' && source && 'locate' in source) return ctx.target;
  tracker.read(ctx.givenTarget);
  return tracker;
}

/** One frame. `topSpeed` is the highest that is of interest. */
export function measureSpeed(ctx: ShotContext, meter: Speedometer, topSpeed: number): void {
  const { position, previous } = readTarget(ctx, meter);
  const travel = ctx.wasSnapped ? 0 : position.distanceTo(previous);
  if (ctx.dt === 0) return;
  const isUnderWay = meter.stillFor < STOPPED_AFTER;
  if (!isUnderWay) meter.speed = 0;
  if (travel === 0) {
    meter.stillFor += ctx.dt;
    meter.hasLeapt &&= isUnderWay;
    return;
  }
  const speed = travel / (ctx.dt + (isUnderWay ? meter.stillFor : 0));
  meter.hasLeapt = !meter.hasLeapt && speed > LEAP * Math.max(topSpeed, meter.speed);
  if (!meter.hasLeapt) meter.speed = speed;
  meter.stillFor = 0;
}
