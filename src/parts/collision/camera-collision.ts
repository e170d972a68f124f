import { Vector3 } from 'three';
import { FUNCTION, NON_NEGATIVE, oneOf, POSITIVE } from '../../contract/check';
import type { ShotContext } from '../../contract/context';
import { defineModifier } from '../../contract/define-part';
import type { OptionsTrait } from '../../contract/options-trait';
import type { ShotPose } from '../../contract/shot-pose';
import { loadRecord, saveRecord } from '../../math/saved-record';
import { Arm } from './arm';
import { COLLIDERS } from './collider-set';
import { collisionArms } from './collision-arms';
import type { CameraCollisionOptions } from './collision-options';
import { Detour } from './detour';
import { steerBlend, steerFlight } from './journeys';
import { Obstacles } from './obstacles';
import { share, SharedColliders } from './shared-colliders';
import { radiusFor } from './sphere-radius';
import { Swing } from './swing';
import { WayAhead } from './way-ahead';

const wanted = new Vector3();

/** What a modifier's shots have in common, and the arm that guards the view's final pose. */
class SharedCollision extends SharedColliders {
  readonly obstacles: Obstacles;
  readonly finalArm: Arm;
  /** Tells where an arm will have the camera at the end of a flight. */
  readonly endArm: Arm;
  readonly blendDetour: Detour;
  readonly blendAhead: WayAhead;
  /** What each shot that uses the modifier keeps. */
  readonly shots = new Map<ShotContext | null, CollisionMemory>();
  /** Whether a shot on screen is on a detour in this frame. */
  hasFlier = false;

  constructor(owner: ShotContext, state: CameraCollisionOptions) {
    super(owner, state);
    this.obstacles = new Obstacles(this, state, owner);
    this.finalArm = new Arm(this.obstacles);
    this.endArm = new Arm(this.obstacles);
    this.blendDetour = new Detour(this.obstacles);
    this.blendAhead = new WayAhead(this.endArm);
  }
}

interface CollisionMemory {
  readonly arm: Arm;
  readonly swing: Swing;
  readonly detour: Detour;
  readonly ahead: WayAhead;
  readonly shared: SharedCollision;
  /** What placed the shot in its last update. */
  placedBy: 'arm' | 'detour' | null;
}

function pullIn(
  ctx: ShotContext,
  pose: ShotPose,
  state: CameraCollisionOptions,
  arm: Arm,
  anticipate: number,
  ahead: WayAhead,
  hasLookAt: boolean
): void {
  const { position, lookAt } = pose;
  const { probe } = arm;
  const radius = radiusFor(ctx, pose, state);
  wanted.copy(position);
  arm.solve(ctx, pose.pivot!, position, radius, state, anticipate, ahead);
  if (arm.isSettling) ctx.keepAwake();
  if (arm.full === 0) return;
  // In a gap too tight for the sphere, the near plane shrinks with it.
  if (probe.radius < radius && !state.radius && !ctx.view.orthoSize) {
    pose.near *= probe.radius / radius;
  }
  if (!lookAt || position.equals(wanted)) return;
  // From on top of a point there is no direction to it.
  if (hasLookAt && position.distanceTo(lookAt) > radius / 100) return;
  // The rig's aim comes in with the arm, so a shoulder camera keeps its direction.
  const kept = Math.max(probe.length, Math.min(radius, arm.full)) / arm.full;
  lookAt.sub(wanted).multiplyScalar(kept).add(position);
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
      static: false,
      onReady: undefined,
      radius: undefined,
      anticipate: 0.6,
      avoid: 'pull',
      hold: 0,
      returnHalfLife: 0.2,
      grace: 0,
      targetHeight: undefined,
      cast: undefined,
    }),
    rules: {
      colliders: COLLIDERS,
      ignore: COLLIDERS,
      onReady: FUNCTION,
      radius: POSITIVE,
      anticipate: NON_NEGATIVE,
      avoid: /* @__PURE__ */ oneOf('pull', 'swing'),
      hold: NON_NEGATIVE,
      grace: NON_NEGATIVE,
      targetHeight: NON_NEGATIVE,
      cast: FUNCTION,
    },
    memory(ctx, state): CollisionMemory {
      const shared = share(SharedCollision, ctx, state);
      const { obstacles } = shared;
      const memory = {
        placedBy: null,
        arm: new Arm(obstacles),
        swing: new Swing(obstacles),
        detour: new Detour(obstacles),
        ahead: new WayAhead(shared.endArm),
        shared,
      };
      memory.arm.foresight.swing = memory.swing;
      shared.shots.set(ctx, memory);
      return memory;
    },
    save: (_ctx, _state, { arm, swing, detour, ahead, shared }) =>
      saveRecord(
        [arm, swing, detour, ahead, shared.finalArm, shared.blendDetour, shared.blendAhead],
        'obstacles',
        'way',
        'scout'
      ),
    load: (_ctx, _state, _memory, saved) => loadRecord(saved),
    warp(ctx, _state, { arm, swing, detour, ahead, shared }, warp): void {
      const ofView =
        ctx === shared.owner ? [shared.finalArm, shared.blendDetour, shared.blendAhead] : [];
      for (const each of [arm, swing, detour, ahead, ...ofView]) each.warp(warp);
    },
    update(ctx, pose, state, memory): void {
      const { arm, swing, detour, ahead, shared } = memory;
      if (shared.isFirst(ctx))
        shared.refresh(state.cast ? null : state.colliders, state.ignore, state.static);
      shared.enter(ctx, pose);
      memory.placedBy = null;
      if (ctx.snap || !pose.pivot) {
        arm.reset();
        swing.reset();
        ahead.reset();
      }
      // After a pause the camera is still on its detour, though the shot starts afresh.
      if (ctx.wasSnapped || !pose.pivot || (ctx.snap && ctx.flight)) detour.reset();
      if (!pose.pivot) return;
      if (arm.full === 0) collisionArms.set(ctx, arm);
      const maySwing = state.avoid === 'swing' && !ctx.view.reducedMotion;
      swing.apply(ctx, pose, arm, radiusFor(ctx, pose, state), maySwing && !ctx.flight);
      if (swing.isSettling) ctx.keepAwake();
      if (
        shared.owner.entity === ctx.view.entity &&
        steerFlight(ctx, pose, state, memory, shared.endArm)
      ) {
        memory.placedBy = 'detour';
        shared.hasFlier ||= ctx.isOnScreen;
        return arm.reset();
      }
      pullIn(ctx, pose, state, arm, state.anticipate!, ahead, ctx.lookAt.isPresent);
      memory.placedBy = 'arm';
    },
    finish(ctx, pose, state, { shared }): void {
      const { finalArm: arm } = shared;
      const shown = shared.enterScreen();
      const top = shared.shots.get(shared.top);
      const solved = top?.placedBy === 'arm' ? top.arm : null;
      const flying = top?.placedBy === 'detour' ? top.detour : null;
      if (shown === 0) {
        // Every shot on screen has a collision of its own.
        shared.refresh(state.cast ? null : state.colliders, state.ignore, state.static);
        shared.enter(ctx.view.live, pose);
        shared.enterScreen();
      }
      shared.buildAhead(ctx, state.onReady);
      // A blend goes somewhere, but a shake does not, so only a blend is worth looking ahead of.
      const anticipate = shown > 1 ? state.anticipate! : 0;
      if (shared.isCut || !pose.pivot) arm.reset();
      if (shared.isCut) shared.blendDetour.reset();
      const isSteered = ctx.entity === ctx.view.entity && steerBlend(ctx, pose, state, shared);
      shared.hasFlier = false;
      if (isSteered) return arm.reset();
      if (flying && !ctx.view.blend) {
        flying.guard(pose.position);
        return arm.reset();
      }
      if (!pose.pivot) return;
      const isSafe =
        solved?.last.equals(pose.position) && radiusFor(ctx, pose, state) <= solved.probe.radius;
      if (isSafe && arm.held === Infinity && shared.blendAhead.limit === 1) {
        // With no blend or shake, one sweep a frame is enough.
        arm.reset();
        arm.last.copy(pose.position);
      } else {
        const { lookAt } = ctx.entity === ctx.view.entity ? ctx.view.live : ctx;
        pullIn(ctx, pose, state, arm, anticipate, shared.blendAhead, lookAt.isPresent);
      }
    },
    dispose(ctx, _state, { shared }): void {
      collisionArms.delete(ctx);
      shared.shots.delete(ctx);
      shared.leave(ctx);
    },
  });
