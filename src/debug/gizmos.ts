import { Sphere, Vector3 } from 'three';
import type { TrackedTarget } from '../contract/context';
import { Pose } from '../contract/shot-pose';
import { getRuntime } from '../core/bind/get-runtime';
import { readTarget } from '../core/frame/read-targets';
import { placeShot } from '../core/frame/step-shot';
import type { Shot } from '../core/state/shot';
import { Tracker } from '../core/state/tracker';
import type { View } from '../core/state/view';
import { aim } from '../math/aim';
import { collisionArms } from '../parts/collision/collision-arms';
import type { ScreenComposerOptions } from '../parts/direction/composer-options';
import { layoutOf } from '../parts/direction/target-group';
import { COLORS } from './colors';
import type { Pen } from './pen';
import { drawConfiner, drawRail, drawZone } from './places';
import { Sight } from './sight';

/** What `<CameraDebug>` draws. */
export interface GizmoKinds {
  /** What each view and shot sees. @default true */
  frusta: boolean;
  /** The targets, `lookAt`s and group members of the shots on screen. @default true */
  targets: boolean;
  /** Each `<RailRig>`'s curve. @default true */
  rails: boolean;
  /** Each `<CameraZone>` and `<CameraConfiner>`. @default true */
  zones: boolean;
  /** The live `<ScreenComposer>`'s screen point, dead zone and hard limit. @default true */
  guides: boolean;
  /** The sphere that `<CameraCollision>` sweeps, and its path. @default true */
  collision: boolean;
}

/** World units: the length of a frustum that looks at nothing in particular, and of an idle one. */
const AIMLESS_DEPTH = 5;
const IDLE_DEPTH = 2;
/** A target's cross, as a share of its distance from the camera. */
const MARK_SIZE = 0.04;

const ball = new Sphere();
const back = new Vector3();
const end = new Vector3();
const standing = new Pose();

/** Draws some views and their shots. It only reads them, so they move as they would without it. */
export class Gizmos {
  private readonly sight: Sight;
  /** Reads each idle shot's `lookAt`, which the shot itself does not. */
  private readonly aims = new WeakMap<Shot, Tracker>();

  constructor(
    private readonly pen: Pen,
    private readonly views: readonly View[],
    private readonly kinds: GizmoKinds
  ) {
    this.sight = new Sight(pen);
  }

  draw(): void {
    for (let i = 0; i < this.views.length; i++) {
      const view = (this.sight.view = this.views[i]);
      if (!view.hasPose || !view.shot.isAlive) continue;
      this.drawShot(view.shot);
      view.shots.forEach(this.drawShot);
    }
    this.pen.finish();
  }

  private readonly drawShot = (shot: Shot): void => {
    const { view } = this.sight;
    this.drawParts(shot);
    if (shot === view.live || shot.frame === view.frame) this.drawSeen(view, shot);
    else if (this.kinds.frusta) this.drawIdle(view, shot);
  };

  private drawParts({ rig, modifiers: { own } }: Shot): void {
    const { pen, kinds } = this;
    if (kinds.rails && rig?.definition.id === 'rail') drawRail(pen, rig);
    for (let i = 0; kinds.zones && i < own.length; i++) {
      if (own[i].definition.id === 'zone') drawZone(pen, own[i]);
      if (own[i].definition.id === 'confiner') drawConfiner(pen, own[i]);
    }
  }

  /** A shot that is live or blending. The live one also stands for the view's final pose. */
  private drawSeen(view: View, shot: Shot): void {
    const { pen, sight, kinds } = this;
    const { pose } = shot;
    const subject = pose.lookAt ?? (shot.target.found ? shot.target.position : pose.position);
    back.set(0, 0, 1).applyQuaternion(pose.rotation);
    const depth = end.subVectors(pose.position, subject).dot(back);
    sight.depth = depth > 2 * Math.abs(pose.near) ? depth : AIMLESS_DEPTH;
    ball.radius = MARK_SIZE * sight.depth;
    if (kinds.targets) {
      pen.color = COLORS.target;
      this.drawTarget(shot.target);
      this.drawTarget(shot.lookAt);
      if (pose.lookAt && !shot.target.found && !shot.lookAt.found) {
        ball.center.copy(pose.lookAt);
        pen.cross(ball);
      }
    }
    if (kinds.frusta && view.status.isBlending) {
      pen.color = COLORS.blending;
      sight.pose = pose;
      sight.frustum();
    }
    if (shot !== view.live) return;
    pen.color = COLORS.live;
    sight.pose = view.pose;
    if (kinds.frusta) sight.frustum();
    if (kinds.guides) this.drawGuides(view, shot);
    if (kinds.collision) this.drawProbe(view, shot);
  }

  private drawTarget(target: TrackedTarget): void {
    if (!target.found) return;
    const { radius } = ball;
    const members = layoutOf(target)?.spheres;
    for (let i = 0; members && i < members.length; i++) {
      ball.center.copy(members[i].center);
      ball.radius = members[i].radius;
      this.pen.sphere(ball);
    }
    ball.center.copy(target.position);
    ball.radius = radius;
    this.pen.cross(ball);
  }

  private drawGuides(view: View, { modifiers: { all } }: Shot): void {
    const { sight } = this;
    for (let i = 0; i < all.length; i++) {
      if (all[i].definition.id !== 'composer') continue;
      const state = all[i].options as unknown as ScreenComposerOptions;
      // Other views see them at the subject. Their own needs them in front of everything.
      sight.guides(state);
      sight.depth = view.pose.near + Math.abs(view.pose.near) / 2 + 1e-3;
      return sight.guides(state);
    }
  }

  private drawProbe(view: View, shot: Shot): void {
    const { pen } = this;
    const arm = collisionArms.get(shot.ctx);
    if (!arm?.full) return;
    const { origin, direction, radius, length } = arm.probe;
    ball.center.copy(origin).addScaledVector(direction, length);
    ball.radius = radius;
    pen.color = COLORS.probe;
    pen.line(origin, ball.center);
    // A camera is inside its own sphere, and would see only stray arcs of it.
    if (getRuntime(view.world).views.length > 1) pen.sphere(ball);
    pen.color = COLORS.limit;
    if (length < arm.full)
      pen.line(ball.center, end.copy(origin).addScaledVector(direction, arm.full));
  }

  /** An idle shot is not updated. One with a rig is shown where it last was, if it has been live. */
  private drawIdle(view: View, shot: Shot): void {
    const { sight } = this;
    if (shot.rig && shot.frame < 0) return;
    sight.pose = shot.rig ? shot.pose : standing;
    if (!shot.rig) {
      if (!this.aims.has(shot)) this.aims.set(shot, new Tracker());
      const lookAt = this.aims.get(shot)!;
      placeShot(view, shot, standing);
      if (readTarget(view, shot, lookAt, shot.options.lookAt)) {
        aim(standing.position, lookAt.position, view.up, standing.rotation);
      }
    }
    this.pen.color = COLORS.idle;
    sight.depth = IDLE_DEPTH;
    sight.frustum();
  }
}
