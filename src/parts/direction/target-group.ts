import type { Object3D, Vector3 } from 'three';
import { check, checkFields, fail, NON_NEGATIVE } from '../../contract/check';
import type { ComputedTarget, ShotContext, Target, TrackedTarget } from '../../contract/context';
import { TARGET } from '../../contract/target';
import type { Warp } from '../../contract/warp';
import { GroupLayout, type GroupMember } from './group-layout';

/** The options of `targetGroup`. */
export interface TargetGroupOptions {
  /** Seconds for a member to fade in or out. Default 0.5. */
  fadeDuration?: number;
}

/** Kept by reader and not by group, so that a group which replaces another fades from it. */
const layouts = /* @__PURE__ */ new WeakMap<TrackedTarget, GroupLayout>();

function layoutFor(reader: TrackedTarget): GroupLayout {
  if (!layouts.has(reader)) layouts.set(reader, new GroupLayout());
  return layouts.get(reader)!;
}

function checkMember(owner: string, member: GroupMember): void {
  if (typeof member !== 'object' || !member || !('target' in member)) {
    fail(owner, 'value', member, 'Pass { target, radius, weight }.');
  }
  checkFields(owner, member, { target: TARGET, radius: NON_NEGATIVE, weight: NON_NEGATIVE });
}

/** Several targets as one, which stands at their centre. */
export class TargetGroup implements ComputedTarget {
  /** @internal */
  constructor(
    /** The list that the group was made with. It is read each frame. */
    readonly members: GroupMember[],
    /** Seconds for a member to fade in or out. */
    public fadeDuration: number
  ) {}

  /** Fades a member in, in place of any with the same target. */
  add(member: GroupMember): void {
    checkMember('group.add()', member);
    this.remove(member.target);
    this.members.push(member);
  }

  /** Fades out the member with this target, if there is one. */
  remove(target: Target): void {
    const index = this.members.findIndex((member) => member.target === target);
    if (index >= 0) this.members.splice(index, 1);
  }

  /** Called by the shots that follow the group. */
  locate(ctx: ShotContext, out: Vector3, reader: TrackedTarget): boolean {
    // Before the reader has found anything, spheres can only be left from a run that was rolled back.
    if (!reader.found && layouts.get(reader)?.spheres.length) layouts.delete(reader);
    const layout = layoutFor(reader);
    const isFound = layout.update(ctx, this.members, this.fadeDuration);
    out.copy(layout.center);
    return isFound;
  }

  /** Called by collision and fades, which leave the members alone. */
  hasMember(ctx: ShotContext, object: Object3D, reader: TrackedTarget): boolean {
    return layoutFor(reader).hasMember(ctx, object);
  }

  /** Called by `takeSnapshot`. It copies how far each member has faded in, but not `members`. */
  save(reader: TrackedTarget): unknown {
    return layoutFor(reader).save();
  }

  /** Called by `applySnapshot`. */
  load(reader: TrackedTarget, saved: unknown): void {
    layouts.set(reader, GroupLayout.load(saved));
  }

  /** Called by `warpCamera`. */
  warp(reader: TrackedTarget, warp: Warp): void {
    layouts.get(reader)?.warp(warp);
  }
}

/** The layout of the group that `reader` follows, if it follows one. */
export function layoutOf(reader: TrackedTarget): GroupLayout | undefined {
  return reader.source instanceof TargetGroup ? layouts.get(reader) : undefined;
}

/** Makes one target of several, for a `target` or `lookAt`. It is safe to call in a render. */
export function targetGroup(
  members: GroupMember[] = [],
  { fadeDuration = 0.5 }: TargetGroupOptions = {}
): TargetGroup {
  const owner = 'targetGroup()';
  check(owner, 'members', members, [Array.isArray, 'Pass [{ target, radius, weight }, …].']);
  check(owner, 'fadeDuration', fadeDuration, NON_NEGATIVE);
  members.forEach((member, i) => checkMember(`${owner} members[${i}]`, member));
  return new TargetGroup(members, fadeDuration);
}
