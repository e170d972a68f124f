import { Quaternion, Vector3 } from 'three';
import type { ShotContext } from '../../contract/context';
import type { ShotPose } from '../../contract/shot-pose';
import { aimOffCenter, turnOnto } from '../../math/aim-off-center';
import { Damper } from '../../math/damping';
import type { Opening } from '../../math/fit';
import { dotOf, lengthOf, normalize, scale } from '../../math/unboxed';
import type { ScreenComposerOptions } from './composer';
import { Lookahead } from './lookahead';
import { readOpening } from './opening';
import { ScreenAxis } from './screen-axis';

// A level camera's heading flips as its subject passes overhead. So it may roll toward level by
// only this many times its own swing, plus a steady rate.
const ROLL_PER_SWING = 4;
const ROLL_PER_SECOND = Math.PI;

const opening: Opening = { x: NaN, y: NaN };
const subject = /* @__PURE__ */ new Vector3();
/** The subject in the camera's axes. */
const seen = /* @__PURE__ */ new Vector3();
const lead = /* @__PURE__ */ new Vector3();
const toward = /* @__PURE__ */ new Vector3();
const toCamera = /* @__PURE__ */ new Quaternion();
const level = /* @__PURE__ */ new Quaternion();

/** Turns or moves one shot's camera to put its subject where the two screen axes want it. */
export class Composer {
  private readonly across = new ScreenAxis(0);
  private readonly upward = new ScreenAxis(1);
  private readonly lookahead = new Lookahead();
  private readonly damper = new Damper();
  private mode: ScreenComposerOptions['mode'] | null = null;
  private readonly position = new Vector3();
  private readonly rotation = new Quaternion();
  /** Moving: the point on the view axis, `distance` ahead, that the rig turns the camera about. */
  private readonly anchor = new Vector3();
  private distance = NaN;
  /** Turning: it has yet to roll back to level. */
  private isTilted = false;

  update(ctx: ShotContext, pose: ShotPose, state: ScreenComposerOptions): void {
    const tracked = ctx.lookAt.found ? ctx.lookAt : ctx.target;
    if (!tracked.found) return;
    const isNew = ctx.snap || this.mode !== state.mode;
    this.mode = state.mode;
    if (isNew) this.rotation.copy(pose.rotation);
    subject.addVectors(tracked.position, state.offset);
    lead.copy(this.lookahead.update(ctx, tracked, state));
    readOpening(ctx, pose, opening);
    this.damper.halfLife = state.halfLife;
    this.damper.prepare(ctx);
    if (state.mode === 'move') this.move(ctx, pose, state, isNew);
    else this.turn(ctx, pose, state);
  }

  /** Composes `seen`, and leaves its x and y as slopes, or as lengths if orthographic. */
  private compose(ctx: ShotContext, state: ScreenComposerOptions): boolean {
    const { across, upward, damper } = this;
    const { lookahead } = state;
    const depth = ctx.view.orthoSize > 0 ? 1 : Math.max(-seen.z, 1e-6);
    lead.applyQuaternion(toCamera);
    across.place = seen.x / depth / opening.x;
    upward.place = seen.y / depth / opening.y;
    across.lead =
      (lead.x * (typeof lookahead === 'number' ? lookahead : lookahead[0])) / depth / opening.x;
    upward.lead =
      (lead.y * (typeof lookahead === 'number' ? lookahead : lookahead[1])) / depth / opening.y;
    const hasSlid = across.compose(state, damper, ctx.snap);
    const hasRisen = upward.compose(state, damper, ctx.snap);
    seen.x = across.place * opening.x;
    seen.y = upward.place * opening.y;
    return hasSlid || hasRisen;
  }

  private move(
    ctx: ShotContext,
    pose: ShotPose,
    state: ScreenComposerOptions,
    isNew: boolean
  ): void {
    const { anchor, position } = this;
    // Only a rig that follows can change the distance. Else a `lookAt` names the subject, no more.
    const isLed = pose.pivot !== null;
    if (isLed || !ctx.lookAt.found) this.rotation.copy(pose.rotation);
    pose.rotation.copy(this.rotation);
    toCamera.copy(pose.rotation).conjugate();
    if (isNew || isLed) {
      const depth = seen.subVectors(pose.position, subject).applyQuaternion(toCamera).z;
      this.distance = Math.max(depth, 2 * Math.abs(pose.near), 1e-3);
    }
    const { distance } = this;
    scale(toward.set(0, 0, 1).applyQuaternion(pose.rotation), distance);
    if (isNew) anchor.subVectors(pose.position, toward);

    // The dead zone has a depth too, or a tilted camera would creep as its subject walks about.
    const slack = ctx.snap ? 0 : Math.min(Math.max(state.deadZone[0], state.deadZone[1]), 0.5);
    const nearer = seen.subVectors(subject, anchor).applyQuaternion(toCamera).z / distance;
    const held = Math.min(Math.max(nearer, -slack), slack);
    seen.z = (held - 1) * distance;
    if (this.compose(ctx, state) || Math.abs(nearer - held) > 1e-9) {
      // Depth closes in step with height on screen, which keeps a tilted camera at one altitude.
      const { remainder } = this.upward;
      const isOrthographic = ctx.view.orthoSize > 0;
      const depth =
        distance *
        (isOrthographic ? 1 - held * remainder : 1 / (1 + (remainder * held) / (1 - held)));
      seen.z = -1;
      if (isOrthographic) seen.z = -depth;
      else scale(seen, depth);
      anchor.subVectors(subject, seen.applyQuaternion(pose.rotation)).sub(toward);
    }
    // A following rig's distance is the same each frame only to within rounding.
    toward.add(anchor);
    if (lengthOf(seen.subVectors(toward, position)) > 1e-9) position.copy(toward);
    pose.position.copy(position);
    pose.lookAt = null;
  }

  private turn(ctx: ShotContext, pose: ShotPose, state: ScreenComposerOptions): void {
    const { rotation } = this;
    const distance = lengthOf(toward.subVectors(subject, pose.position));
    seen.copy(toward).applyQuaternion(toCamera.copy(rotation).conjugate());
    const isBehind = seen.z >= 0;
    if (distance > 1e-9 && (this.compose(ctx, state) || isBehind || this.isTilted)) {
      const asideSq = seen.x * seen.x + seen.y * seen.y;
      // No turn puts a subject farther aside in an orthographic view than it is from the camera.
      const depthSq = Math.max(distance * distance - asideSq, 1e-6 * asideSq);
      seen.z = ctx.view.orthoSize > 0 ? -Math.sqrt(depthSq) : -1;
      this.aim(ctx);
    }
    // The pipeline takes an unchanged rotation as a request to aim dead centre. Its negative is the same turn.
    if (rotation.equals(pose.rotation))
      rotation.set(-rotation.x, -rotation.y, -rotation.z, -rotation.w);
    pose.rotation.copy(rotation);
    pose.lookAt = subject;
  }

  private aim(ctx: ShotContext): void {
    const { rotation } = this;
    aimOffCenter(normalize(seen), normalize(toward), ctx.view.upRotation, level);
    toCamera.copy(rotation);
    turnOnto(seen, toward, rotation);
    const swing = 2 * Math.acos(Math.min(Math.abs(dotOf(toCamera, rotation)), 1));
    const roll = 2 * Math.acos(Math.min(Math.abs(dotOf(level, rotation)), 1));
    const most = ROLL_PER_SWING * swing + ROLL_PER_SECOND * ctx.dt;
    this.isTilted = !ctx.snap && roll > most;
    if (this.isTilted) rotation.slerp(level, most / roll);
    else rotation.copy(level);
  }
}
