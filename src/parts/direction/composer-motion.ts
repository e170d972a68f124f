import { MathUtils, Quaternion, Vector2, Vector3 } from 'three';
import type { ShotContext } from '../../contract/context';
import type { ShotPose } from '../../contract/shot-pose';
import type { Warp } from '../../contract/warp';
import { aimOffCenter, turnOnto } from '../../math/aim-off-center';
import { Damper } from '../../math/damping';
import { createWindow } from '../../math/lens-window';
import type { ScreenComposerOptions } from './composer-options';
import { Lookahead } from './lookahead';
import { readOpening } from './opening';
import { ScreenAxis } from './screen-axis';

// A level camera's heading flips as its subject passes overhead. So it may roll toward level by
// only this many times its own swing, plus a steady rate.
const ROLL_PER_SWING = 4;
const ROLL_PER_SECOND = Math.PI;

const opening = /* @__PURE__ */ createWindow();
const subject = /* @__PURE__ */ new Vector3();
/** The subject in the camera's axes. */
const seen = /* @__PURE__ */ new Vector3();
const lead = /* @__PURE__ */ new Vector3();
/** The subject's offset from its screen point in half views, before and after easing. */
const offset = /* @__PURE__ */ new Vector2();
const eased = /* @__PURE__ */ new Vector2();
const toward = /* @__PURE__ */ new Vector3();
const toCamera = /* @__PURE__ */ new Quaternion();
const unturned = /* @__PURE__ */ new Quaternion();
const level = /* @__PURE__ */ new Quaternion();

const isOffered = (): boolean => true;

/** Turns or moves one shot's camera to put its subject where the two screen axes want it. */
export class Composer {
  private readonly across = new ScreenAxis(0);
  private readonly upward = new ScreenAxis(1);
  private readonly lookahead = new Lookahead();
  private readonly damper = new Damper();
  private mode: ScreenComposerOptions['mode'] | null = null;
  private readonly position = new Vector3();
  private readonly rotation = new Quaternion();
  /** In 'move' mode: the point on the view axis, `distance` ahead, that the rig turns the camera about. */
  private readonly anchor = new Vector3();
  private distance = NaN;
  /** In 'rotate' mode: it has yet to roll back to level. */
  private isTilted = false;
  /** The rig's own rotation in the last frame. */
  private readonly given = new Quaternion();

  warp(warp: Warp): void {
    warp.movePoint(this.position);
    warp.movePoint(this.anchor);
    this.rotation.premultiply(warp.rotation);
    this.given.premultiply(warp.rotation);
    this.lookahead.velocity.applyQuaternion(warp.rotation);
  }

  update(ctx: ShotContext, pose: ShotPose, state: ScreenComposerOptions): void {
    const tracked = ctx.lookAt.found ? ctx.lookAt : ctx.target;
    if (!tracked.found) return;
    const isNew = ctx.snap || this.mode !== state.mode;
    this.mode = state.mode;
    if (isNew) this.rotation.copy(pose.rotation);
    else if (ctx.dt < ctx.realDt && ctx.withOrbit(isOffered)) this.passTurnOn(ctx, pose.rotation);
    this.given.copy(pose.rotation);
    subject.copy(state.offset).applyQuaternion(ctx.view.offsetRotation).add(tracked.position);
    lead.copy(this.lookahead.update(ctx, tracked, state));
    readOpening(ctx, pose, 0, opening);
    this.damper.halfLife = state.halfLife;
    this.damper.prepare(ctx);
    if (state.mode === 'move') this.move(ctx, pose, state, isNew);
    else this.turn(ctx, pose, state);
  }

  /** In slow motion the easing is slow too, so the user's turn of an orbit goes past it. */
  private passTurnOn({ dt, realDt }: ShotContext, rotation: Quaternion): void {
    unturned.copy(this.given).conjugate().premultiply(rotation);
    this.rotation.premultiply(level.identity().slerp(unturned, 1 - dt / realDt));
  }

  /**
   * Moves `seen` to where the subject belongs on screen, and leaves its x and y as slopes, or as
   * lengths if orthographic. True if it had to move.
   */
  private compose(ctx: ShotContext, state: ScreenComposerOptions): boolean {
    const { lookahead, screen } = state;
    const depth = ctx.view.orthoSize > 0 ? 1 : Math.max(-seen.z, 1e-6);
    const { halfWidth, halfHeight } = opening;
    const centerX = 2 * screen[0] - 1 + opening.x / halfWidth;
    const centerY = 1 - 2 * screen[1] + opening.y / halfHeight;
    lead.applyQuaternion(toCamera).divideScalar(depth);
    lead.x *= (typeof lookahead === 'number' ? lookahead : lookahead[0]) / halfWidth;
    lead.y *= (typeof lookahead === 'number' ? lookahead : lookahead[1]) / halfHeight;
    offset.set(seen.x / depth / halfWidth - centerX, seen.y / depth / halfHeight - centerY);
    eased.x = this.across.ease(offset.x, lead.x, state, this.damper, ctx.snap);
    eased.y = this.upward.ease(offset.y, lead.y, state, this.damper, ctx.snap);
    seen.x = (centerX + eased.x) * halfWidth;
    seen.y = (centerY + eased.y) * halfHeight;
    return ctx.snap || Math.abs(eased.x - offset.x) > 1e-9 || Math.abs(eased.y - offset.y) > 1e-9;
  }

  private move(
    ctx: ShotContext,
    pose: ShotPose,
    state: ScreenComposerOptions,
    isNew: boolean
  ): void {
    const { anchor, position } = this;
    // Only a rig that follows can change the distance. Without one, `lookAt` only names the subject.
    const rigFollows = pose.pivot !== null;
    if (rigFollows || !ctx.lookAt.found) this.rotation.copy(pose.rotation);
    pose.rotation.copy(this.rotation);
    toCamera.copy(pose.rotation).conjugate();
    if (isNew || rigFollows) {
      const depth = seen.subVectors(pose.position, subject).applyQuaternion(toCamera).z;
      this.distance = Math.max(depth, 2 * Math.abs(pose.near), 1e-3);
    }
    const { distance } = this;
    toward.set(0, 0, 1).applyQuaternion(pose.rotation).multiplyScalar(distance);
    if (isNew) anchor.subVectors(pose.position, toward);

    // The dead zone has a depth too, or a tilted camera would creep as its subject walks about.
    const slack = ctx.snap ? 0 : Math.min(Math.max(state.deadZone[0], state.deadZone[1]), 0.5);
    const nearer = seen.subVectors(subject, anchor).applyQuaternion(toCamera).z / distance;
    const held = MathUtils.clamp(nearer, -slack, slack);
    seen.z = (held - 1) * distance;
    if (this.compose(ctx, state) || Math.abs(nearer - held) > 1e-9) {
      // Depth closes in step with height on screen, which keeps a tilted camera at one altitude.
      const remainder =
        Math.abs(eased.y) < Math.abs(offset.y) ? Math.max(eased.y / offset.y, 0) : 1;
      const isOrthographic = ctx.view.orthoSize > 0;
      const depth =
        distance *
        (isOrthographic ? 1 - held * remainder : 1 / (1 + (remainder * held) / (1 - held)));
      seen.z = -1;
      if (isOrthographic) seen.z = -depth;
      else seen.multiplyScalar(depth);
      anchor.subVectors(subject, seen.applyQuaternion(pose.rotation)).sub(toward);
    }
    // A following rig's distance is the same each frame only to within rounding.
    toward.add(anchor);
    if (toward.distanceTo(position) > 1e-9) position.copy(toward);
    pose.position.copy(position);
    pose.lookAt = null;
  }

  private turn(ctx: ShotContext, pose: ShotPose, state: ScreenComposerOptions): void {
    const { rotation } = this;
    const distance = toward.subVectors(subject, pose.position).length();
    seen.copy(toward).applyQuaternion(toCamera.copy(rotation).conjugate());
    const isBehind = seen.z >= 0;
    if (distance > 1e-9 && (this.compose(ctx, state) || isBehind || this.isTilted)) {
      const asideSq = seen.x * seen.x + seen.y * seen.y;
      // No turn puts a subject farther aside in an orthographic view than it is from the camera.
      const depthSq = Math.max(distance * distance - asideSq, 1e-6 * asideSq);
      seen.z = ctx.view.orthoSize > 0 ? -Math.sqrt(depthSq) : -1;
      this.aim(ctx);
    }
    pose.rotation.copy(rotation);
    pose.lookAt = subject;
    pose.isAimed = true;
  }

  private aim(ctx: ShotContext): void {
    const { rotation } = this;
    aimOffCenter(seen.normalize(), toward.normalize(), ctx.view.upRotation, level);
    unturned.copy(rotation);
    turnOnto(seen, toward, rotation);
    const swing = unturned.angleTo(rotation);
    const roll = level.angleTo(rotation);
    const most = ROLL_PER_SWING * swing + ROLL_PER_SECOND * ctx.realDt;
    this.isTilted = !ctx.snap && roll > most;
    if (this.isTilted) rotation.slerp(level, most / roll);
    else rotation.copy(level);
  }
}
