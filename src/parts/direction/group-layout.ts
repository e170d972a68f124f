import { Box3, Vector3 } from 'three';
import type { ShotContext, Target } from '../../contract/context';
import { isPointLike } from '../../contract/target';
import type { GroupMember, TargetGroup } from './target-group';

/** One member's part in the frame. It outlasts the member, to fade out where that was last seen. */
class Presence {
  readonly position = new Vector3();
  size = NaN;
  /** The member's weight now; 0 once it has gone. */
  goal = NaN;
  /** Moves toward `goal` at a steady rate. */
  level = 0;
  /** `level`, eased. */
  weight = NaN;
  /** The sphere to keep in frame: drawn in toward the others while the weight is under 1. */
  readonly center = new Vector3();
  radius = NaN;

  constructor(readonly source: unknown) {}
}

interface Seat {
  target: Target;
  readonly tracker: ReturnType<ShotContext['createTracker']>;
  presence: Presence | null;
}

const DEFAULT_RADIUS = 1;

const mean = /* @__PURE__ */ new Vector3();
const pull = /* @__PURE__ */ new Vector3();
const bounds = /* @__PURE__ */ new Box3();

/** Where a group's members are, and how far each has faded in, for one reader of it. */
export class GroupLayout {
  readonly center = new Vector3();
  readonly spheres: Presence[] = [];
  private seats: Seat[] = [];
  private heaviest = NaN;
  private time = NaN;

  /** Returns false until a member has been found. While none counts, all stays as it was. */
  update(ctx: ShotContext, group: TargetGroup): boolean {
    const isFirst = this.spheres.length === 0;
    this.seat(ctx, group.members);
    this.read(ctx, group.members);
    if (this.heaviest > 0) {
      this.fade(ctx, group, isFirst || ctx.snap);
      this.arrange();
    }
    this.time = ctx.view.time;
    return this.spheres.length > 0;
  }

  /** Matches members by their targets, so that a list made anew in each render changes nothing. */
  private seat(ctx: ShotContext, members: readonly GroupMember[]): void {
    const { seats } = this;
    let isSame = seats.length === members.length;
    for (let i = 0; isSame && i < seats.length; i++) isSame = seats[i].target === members[i].target;
    if (!isSame) this.reseat(ctx, members);
  }

  private reseat(ctx: ShotContext, members: readonly GroupMember[]): void {
    const { seats } = this;
    const free = new Map(seats.map((seat) => [seat.target, seat]));
    const take = (target: Target): Seat | undefined => {
      const seat = free.get(target);
      free.delete(target);
      return seat;
    };
    this.seats = members
      .map(({ target }) => take(target))
      .map((kept, i) => {
        const { target } = members[i];
        // An inline tuple or function is new each time, so it is known by its place in the list.
        const isInline = Array.isArray(target) || typeof target === 'function';
        const seat = kept ?? (isInline && seats.length === members.length && take(seats[i].target));
        return Object.assign(seat || { target, tracker: ctx.createTracker(), presence: null }, {
          target,
        });
      });
  }

  private read(ctx: ShotContext, members: readonly GroupMember[]): void {
    const { seats, spheres } = this;
    this.heaviest = 0;
    for (let i = 0; i < spheres.length; i++) spheres[i].goal = 0;
    for (let i = 0; i < seats.length; i++) {
      const seat = seats[i];
      const member = members[i];
      const { tracker } = seat;
      const weight = member.weight === undefined ? 1 : +member.weight;
      const radius = member.radius === undefined ? DEFAULT_RADIUS : +member.radius;
      const isValid = weight >= 0 && radius >= 0 && weight + radius < Infinity;
      if (!isValid) ctx.warn('A group member has a bad weight or radius, and is left out.');
      if (!isValid || weight === 0 || !tracker.read(seat.target)) {
        seat.presence = null;
        continue;
      }
      // A ref or function that now gives another object has brought a new member.
      const source = isPointLike(tracker.source as Target) ? null : tracker.source;
      if (!seat.presence || seat.presence.source !== source) {
        spheres.push((seat.presence = new Presence(source)));
      }
      seat.presence.position.copy(tracker.position);
      seat.presence.size = radius;
      seat.presence.goal = weight;
      this.heaviest = Math.max(this.heaviest, weight);
    }
  }

  private fade(ctx: ShotContext, { fadeDuration }: TargetGroup, isCut: boolean): void {
    const { spheres } = this;
    const pace =
      isCut || !(fadeDuration > 0) ? Infinity : (ctx.view.time - this.time) / fadeDuration;
    let kept = 0;
    for (let i = 0; i < spheres.length; i++) {
      const sphere = spheres[i];
      // The heaviest always counts in full, so a group never shrinks to nothing.
      const goal = sphere.goal / Math.min(this.heaviest, 1);
      const most = pace * Math.max(1, goal, sphere.level);
      const level = Math.min(Math.max(goal, sphere.level - most), sphere.level + most);
      if (level !== goal) ctx.keepAwake();
      sphere.level = level;
      sphere.weight = level < 1 ? level * level * (3 - 2 * level) : level;
      if (level > 0 || goal > 0) spheres[kept++] = sphere;
    }
    if (kept < spheres.length) spheres.length = kept;
  }

  /** The centre is the middle of the spheres' box, pulled toward any that weigh more than 1. */
  private arrange(): void {
    const { spheres } = this;
    const { min, max } = bounds.makeEmpty();
    let total = 0;
    let counted = 0;
    mean.set(0, 0, 0);
    pull.set(0, 0, 0);
    for (let i = 0; i < spheres.length; i++) {
      const { position, weight } = spheres[i];
      const share = Math.min(weight, 1);
      counted += share;
      total += weight;
      mean.addScaledVector(position, share);
      pull.addScaledVector(position, weight);
    }
    if (total === 0) return;
    mean.divideScalar(counted);
    for (let i = 0; i < spheres.length; i++) {
      const sphere = spheres[i];
      const share = Math.min(sphere.weight, 1);
      const radius = (sphere.radius = sphere.size * share);
      const { x, y, z } = sphere.center.lerpVectors(sphere.position, mean, 1 - share);
      min.x = Math.min(min.x, x - radius);
      min.y = Math.min(min.y, y - radius);
      min.z = Math.min(min.z, z - radius);
      max.x = Math.max(max.x, x + radius);
      max.y = Math.max(max.y, y + radius);
      max.z = Math.max(max.z, z + radius);
    }
    bounds.getCenter(this.center).add(pull.divideScalar(total).sub(mean));
  }
}
