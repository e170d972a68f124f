import { Vector3 } from 'three';
import { FUNCTION, NON_NEGATIVE, POSITIVE } from '../../contract/check';
import type { ShotContext } from '../../contract/context';
import { defineModifier } from '../../contract/define-part';
import type { OptionsTrait } from '../../contract/options-trait';
import type { ShotPose } from '../../contract/shot-pose';
import type { View } from '../../core/view/view';
import { Arm, type ArmStep, type CollisionCast } from './arm';
import { COLLIDERS, type Colliders } from './collider-set';
import { collisionArms } from './collision-arms';
import { share, SharedColliders } from './shared-colliders';

/** The options of a `<CameraCollision>`. */
export interface CameraCollisionOptions {
  /** What the camera may not enter: objects or refs, with their descendants. @default none */
  colliders: Colliders;
  /** Objects or refs to pass through, besides the target. @default none */
  ignore: Colliders;
  /** The swept sphere's radius, in world units. @default wide enough for the near plane */
  radius: number | undefined;
  /** Seconds for the camera to ease half-way back out. @default 0.2 */
  returnHalfLife: number;
  /** Seconds to wait for something that hides the target but does not touch the camera. @default 0 */
  grace: number;
  /** A physics engine's sphere cast, used in place of `colliders`. @default none */
  cast: CollisionCast | undefined;
}

const wanted = new Vector3();

/** What a modifier's shots have in common, and the arm that guards the view's final pose. */
class Guard extends SharedColliders {
  readonly arm = new Arm();
  /** The arm of the shot that was solved last in this frame. */
  solved: Arm | null = null;
  readonly step: ArmStep = {
    dt: 0,
    radius: 0,
    returnHalfLife: 0,
    grace: 0,
    cast: undefined,
    up: this.owner.view.up,
    colliders: this,
  };
}

/** Fills in the guard's step, with a sphere that reaches the corners of this pose's near plane. */
function prepare(
  ctx: ShotContext,
  pose: ShotPose,
  state: CameraCollisionOptions,
  { step }: Guard
): void {
  const { orthoSize } = ctx.view;
  const half = (orthoSize || pose.near * Math.tan(pose.fovY / 2)) / pose.zoom;
  // An orthographic camera may have its near plane far behind it, which no wall need make room for.
  const near = Math.max(pose.near, 0);
  step.radius = Math.sqrt(near * near + half * half * (1 + ctx.viewport.aspect ** 2));
  if (state.radius) step.radius = state.radius;
  step.dt = ctx.dt;
  step.grace = state.grace;
  step.returnHalfLife = state.returnHalfLife;
  step.cast = state.cast;
}

function pullIn(
  ctx: ShotContext,
  pose: ShotPose,
  state: CameraCollisionOptions,
  { step }: Guard,
  arm: Arm
): void {
  const { position, lookAt } = pose;
  const { probe } = arm;
  wanted.copy(position);
  arm.solve(step, pose.pivot!, position);
  if (arm.isSettling) ctx.keepAwake();
  if (arm.full === 0) return;
  // In a gap too tight for the sphere, the near plane shrinks with it.
  if (probe.radius < step.radius && !state.radius && !ctx.view.orthoSize) {
    pose.near *= probe.radius / step.radius;
  }
  if (!lookAt || ctx.lookAt.isPresent || position.equals(wanted)) return;
  // The rig's aim comes in with the arm, so a shoulder camera keeps its direction.
  const kept = probe.length / arm.full;
  lookAt.x = position.x + (lookAt.x - wanted.x) * kept;
  lookAt.y = position.y + (lookAt.y - wanted.y) * kept;
  lookAt.z = position.z + (lookAt.z - wanted.z) * kept;
}

/** Sweeps a sphere from the pivot to the camera, and stops the camera where it touches. */
export const CameraCollisionState: OptionsTrait<CameraCollisionOptions> =
  /* @__PURE__ */ defineModifier({
    id: 'collision',
    name: 'CameraCollision',
    stage: 'collide',
    shared: true,
    defaults: (): CameraCollisionOptions => ({
      colliders: undefined,
      ignore: undefined,
      radius: undefined,
      returnHalfLife: 0.2,
      grace: 0,
      cast: undefined,
    }),
    rules: {
      colliders: COLLIDERS,
      ignore: COLLIDERS,
      radius: POSITIVE,
      grace: NON_NEGATIVE,
      cast: FUNCTION,
    },
    memory: (ctx, state) => ({ arm: new Arm(), guard: share(Guard, ctx, state) }),
    update(ctx, pose, state, { arm, guard }): void {
      if (guard.shots === 0) guard.refresh(state.cast ? null : state.colliders, state.ignore);
      guard.enter(ctx);
      guard.solved = null;
      if (ctx.snap || !pose.pivot) arm.reset();
      if (!pose.pivot) return;
      if (arm.full === 0) collisionArms.set(ctx, arm);
      prepare(ctx, pose, state, guard);
      pullIn(ctx, pose, state, guard, arm);
      guard.solved = arm;
    },
    finish(ctx, pose, state, { guard }): void {
      const { arm, solved, step } = guard;
      if (guard.shots === 0) {
        // Every shot on screen has a collision of its own.
        guard.refresh(state.cast ? null : state.colliders, state.ignore);
        guard.enter((ctx.view as View).live);
      }
      guard.shots = 0;
      guard.solved = null;
      if (guard.isCut || !pose.pivot) arm.reset();
      if (!pose.pivot) return;
      prepare(ctx, pose, state, guard);
      const isSafe = solved?.last.equals(pose.position) && step.radius <= solved.probe.radius;
      if (isSafe && arm.held === Infinity) {
        // With no blend or shake, one sweep a frame is enough.
        arm.reset();
        arm.last.copy(pose.position);
      } else pullIn(ctx, pose, state, guard, arm);
    },
    dispose(ctx, _state, { guard }): void {
      collisionArms.delete(ctx);
      guard.leave(ctx);
    },
  });
