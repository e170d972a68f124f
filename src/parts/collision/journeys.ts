import { Vector3 } from 'three';
import type { ShotContext } from '../../contract/context';
import type { ShotPose } from '../../contract/shot-pose';
import type { Arm } from './arm';
import type { CameraCollisionOptions } from './collision-options';
import type { Detour, Journey } from './detour';
import { radiusFor } from './sphere-radius';
import type { WayAhead } from './way-ahead';

const wanted = new Vector3();
const endFocus = new Vector3();
const journey: Journey = {
  way: null,
  end: new Vector3(),
  endShift: new Vector3(),
  shift: new Vector3(),
  endPivot: null,
  radius: 0,
  endRadius: 0,
  barsArm: false,
  isBlend: false,
  isRushed: false,
};

/** Has an arm get ready for the journey, unless a detour has taken over. */
function lookAhead(
  ctx: ShotContext,
  { pivot, position }: ShotPose,
  state: CameraCollisionOptions,
  arm: Arm,
  ahead: WayAhead,
  detour: Detour
): void {
  if (!pivot || state.anticipate === 0 || detour.state !== 'off') ahead.reset();
  else ahead.update(ctx, pivot, position, arm, journey, state);
  journey.isRushed = ahead.isRushed;
}

/** Takes a shot's flight round what is in its way. True if its arm must stand aside. */
export function steerFlight(
  ctx: ShotContext,
  pose: ShotPose,
  state: CameraCollisionOptions,
  { arm, detour, ahead }: { arm: Arm; detour: Detour; ahead: WayAhead },
  endArm: Arm
): boolean {
  const way = (journey.way = ctx.flight);
  journey.isBlend = journey.barsArm = false;
  if (!way) ahead.reset();
  if (!way && detour.state === 'off') return false;
  journey.endPivot = way ? endFocus : pose.pivot!;
  journey.radius = journey.endRadius = radiusFor(ctx, pose, state);
  journey.shift.copy(arm.shift);
  if (way) way.locate(1, journey.end, endFocus);
  else journey.end.copy(pose.position);
  endArm.reset();
  endArm.solve(ctx, journey.endPivot, wanted.copy(journey.end), journey.radius, state, 0);
  journey.endShift.copy(endArm.shift);
  lookAhead(ctx, pose, state, arm, ahead, detour);
  return detour.steer(ctx, pose, journey);
}

/** The same for the view's blend, whose ends have been kept out of the colliders already. */
export function steerBlend(
  ctx: ShotContext,
  pose: ShotPose,
  state: CameraCollisionOptions,
  {
    blendDetour: detour,
    blendAhead,
    finalArm,
    hasFlier,
  }: { blendDetour: Detour; blendAhead: WayAhead; finalArm: Arm; hasFlier: boolean }
): boolean {
  const { blend } = ctx.view;
  journey.isBlend = true;
  journey.barsArm = hasFlier;
  if (!blend) blendAhead.reset();
  if (!blend && detour.state === 'off') return false;
  const end = blend?.to ?? pose;
  journey.way = blend && blend.way;
  journey.endPivot = end.pivot;
  journey.radius = radiusFor(ctx, pose, state);
  journey.endRadius = radiusFor(ctx, end, state);
  journey.shift.copy(finalArm.shift);
  journey.end.copy(end.position);
  journey.endShift.set(0, 0, 0);
  lookAhead(ctx, pose, state, finalArm, blendAhead, detour);
  if (!detour.steer(ctx, pose, journey)) return false;
  if (detour.state === 'cut') {
    const { rotation, fovY, zoom, near, far, lookAt, pivot } = end;
    Object.assign(pose, { rotation, fovY, zoom, near, far, lookAt, pivot, isAimed: true });
  }
  return true;
}
