import { Box3, MathUtils, Quaternion, Vector3, type Object3D } from 'three';
import type { ComputedTarget, ShotContext, Target, TrackedTarget } from '../../contract/context';
import { keepAwakeUnlessPaused } from '../../contract/game-time';
import { isPointLike } from '../../contract/target';
import { isTargetObject } from '../../contract/target-member';
import type { Warp } from '../../contract/warp';
import { firstPersonRotation } from '../../math/pose';
import { loadRecord, saveRecord, type SavedRecord } from '../../math/saved-record';

/** One of a group. The group reads this object each frame, so its fields may be changed. */
export interface GroupMember {
  /** What to keep in frame. While it is missing, it fades out. */
  target: Target;
  /** The radius of the sphere round it that is kept in frame, in world units. Default 1. */
  radius?: number;
  /** 0 leaves it out; 1 keeps it wholly in frame; more also pulls the centre toward it. Default 1. */
  weight?: number;
}

/** The room that one member takes in the frame. It outlasts the member, to fade out where that was last seen. */
class MemberSphere {
  readonly position = new Vector3();
  /** The member's own radius. */
  fullRadius = NaN;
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

/** Follows one entry of the list of members. */
interface Slot {
  target: Target;
  readonly tracker: ReturnType<ShotContext['createTracker']>;
  sphere: MemberSphere | null;
}

interface SavedLayout {
  layout: GroupLayout;
  record: SavedRecord;
  /** Members that keep state of their own, such as a group within the group. */
  nested: { source: ComputedTarget; reader: TrackedTarget; saved: unknown }[];
}

const DEFAULT_RADIUS = 1;

const mean = /* @__PURE__ */ new Vector3();
const pull = /* @__PURE__ */ new Vector3();
const corner = /* @__PURE__ */ new Vector3();
const axes = /* @__PURE__ */ new Quaternion();
const toAxes = /* @__PURE__ */ new Quaternion();
const inAxes = /* @__PURE__ */ new Vector3();
const bounds = /* @__PURE__ */ new Box3();

/** Where a group's members are, and how far each has faded in, for one reader of it. */
export class GroupLayout {
  readonly center = new Vector3();
  readonly spheres: MemberSphere[] = [];
  private slots: Slot[] = [];
  private time = NaN;
  /** The radians that warps have turned its box about the up axis. */
  private yaw = 0;

  /** Returns false until a member has been found. While none counts, all stays as it was. */
  update(ctx: ShotContext, members: readonly GroupMember[], fadeDuration: number): boolean {
    const isCut = this.spheres.length === 0 || ctx.snap || !(fadeDuration > 0);
    if (!this.hasSlotsFor(members)) this.assignSlots(ctx, members);
    const heaviest = this.read(ctx, members);
    if (heaviest > 0) {
      this.fade(ctx, heaviest, isCut ? Infinity : (ctx.view.time - this.time) / fadeDuration);
      this.arrange(ctx);
    }
    this.time = ctx.view.time;
    return this.spheres.length > 0;
  }

  /** A member that is fading out still counts, as the centre has not yet left it. */
  hasMember(ctx: ShotContext, object: Object3D): boolean {
    const { slots, spheres } = this;
    for (let i = 0; i < spheres.length; i++) if (spheres[i].source === object) return true;
    for (let i = 0; i < slots.length; i++) {
      const { sphere, tracker } = slots[i];
      if (sphere && isTargetObject(ctx, tracker, object)) return true;
    }
    return false;
  }

  warp(warp: Warp): void {
    this.yaw += warp.yaw;
    warp.movePoint(this.center);
    for (const { tracker } of this.slots) tracker.warp(warp);
    for (const { position, center } of this.spheres) [position, center].forEach(warp.movePoint);
  }

  save(): unknown {
    const nested = this.slots.flatMap(({ tracker: reader }) => {
      const source = reader.source as ComputedTarget | null;
      return source?.locate && source.save ? { source, reader, saved: source.save(reader) } : [];
    });
    const record = saveRecord(this, 'target', 'source', 'forward');
    return { layout: this, record, nested } satisfies SavedLayout;
  }

  /** Puts the layout that gave `saved` back as it was, and returns it. */
  static load(saved: unknown): GroupLayout {
    const { layout, record, nested } = saved as SavedLayout;
    loadRecord(record);
    for (const each of nested) each.source.load?.(each.reader, each.saved);
    return layout;
  }

  private hasSlotsFor(members: readonly GroupMember[]): boolean {
    const { slots } = this;
    let isSame = slots.length === members.length;
    for (let i = 0; isSame && i < slots.length; i++) isSame = slots[i].target === members[i].target;
    return isSame;
  }

  /** Matches members by their targets, so that a list made anew in each render changes nothing. */
  private assignSlots(ctx: ShotContext, members: readonly GroupMember[]): void {
    const { slots } = this;
    const free = new Map(slots.map((slot) => [slot.target, slot]));
    const take = (target: Target): Slot | undefined => {
      const slot = free.get(target);
      free.delete(target);
      return slot;
    };
    this.slots = members
      .map(({ target }) => take(target))
      .map((kept, i) => {
        const { target } = members[i];
        // An inline tuple or function is new each time, so it is known by its place in the list.
        const isInline = Array.isArray(target) || typeof target === 'function';
        const slot = kept ?? (isInline && slots.length === members.length && take(slots[i].target));
        return Object.assign(slot || { target, tracker: ctx.createTracker(), sphere: null }, {
          target,
        });
      });
  }

  /** Reads where each member is, and returns the greatest weight among those that are there. */
  private read(ctx: ShotContext, members: readonly GroupMember[]): number {
    const { slots, spheres } = this;
    let heaviest = 0;
    for (let i = 0; i < spheres.length; i++) spheres[i].goal = 0;
    for (let i = 0; i < slots.length; i++) {
      const slot = slots[i];
      const { tracker } = slot;
      const member = members[i];
      const weight = member.weight === undefined ? 1 : Number(member.weight);
      const radius = member.radius === undefined ? DEFAULT_RADIUS : Number(member.radius);
      const isValid = weight >= 0 && radius >= 0 && weight + radius < Infinity;
      if (!isValid) ctx.warn('A group member has a bad weight or radius, and is left out.');
      if (!isValid || weight === 0 || !tracker.read(slot.target)) {
        slot.sphere = null;
        continue;
      }
      // A ref or function that now gives another object has brought a new member.
      const source = isPointLike(tracker.source as Target) ? null : tracker.source;
      if (!slot.sphere || slot.sphere.source !== source) {
        spheres.push((slot.sphere = new MemberSphere(source)));
      }
      slot.sphere.position.copy(tracker.position);
      slot.sphere.fullRadius = radius;
      slot.sphere.goal = weight;
      heaviest = Math.max(heaviest, weight);
    }
    return heaviest;
  }

  /** `pace` is the share of a whole fade that passes in this frame. */
  private fade(ctx: ShotContext, heaviest: number, pace: number): void {
    const { spheres } = this;
    let kept = 0;
    for (let i = 0; i < spheres.length; i++) {
      const sphere = spheres[i];
      // The heaviest always counts in full, so a group never shrinks to nothing.
      const goal = sphere.goal / Math.min(heaviest, 1);
      const most = pace * Math.max(1, goal, sphere.level);
      const level = MathUtils.clamp(goal, sphere.level - most, sphere.level + most);
      if (level !== goal) keepAwakeUnlessPaused(ctx);
      sphere.level = level;
      sphere.weight = level < 1 ? MathUtils.smoothstep(level, 0, 1) : level;
      if (level > 0 || goal > 0) spheres[kept++] = sphere;
    }
    if (kept < spheres.length) spheres.length = kept;
  }

  /** The centre is the middle of the spheres' box, pulled toward any that weigh more than 1. */
  private arrange({ view }: ShotContext): void {
    const { spheres } = this;
    firstPersonRotation(this.yaw, 0, axes).premultiply(view.upRotation);
    toAxes.copy(axes).conjugate();
    bounds.makeEmpty();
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
      sphere.radius = sphere.fullRadius * share;
      sphere.center.lerpVectors(sphere.position, mean, 1 - share);
      inAxes.copy(sphere.center).applyQuaternion(toAxes);
      bounds.expandByPoint(corner.copy(inAxes).subScalar(sphere.radius));
      bounds.expandByPoint(corner.copy(inAxes).addScalar(sphere.radius));
    }
    bounds.getCenter(this.center).applyQuaternion(axes).add(pull.divideScalar(total).sub(mean));
  }
}
