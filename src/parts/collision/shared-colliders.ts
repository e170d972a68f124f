import type { Object3D } from 'three';
import type { ShotContext, TrackedTarget } from '../../contract/context';
import type { ShotPose } from '../../contract/shot-pose';
import { isTargetObject } from '../../contract/target-member';
import { ColliderSet } from './collider-set';

const byState = new WeakMap<object, SharedColliders>();

/** One modifier's colliders. A view lends its modifiers to every shot, and all use this one set. */
export class SharedColliders extends ColliderSet {
  /** Shots updated so far in this frame. The modifier's `finish` sets it back to 0. */
  shotsEntered = 0;
  /** Every one of them snapped, so the view has cut. */
  isCut = false;
  private target: TrackedTarget | null = null;
  /** A blend's pivot runs from one target to the other. */
  private otherTarget: TrackedTarget | null = null;

  constructor(
    /** The shot that the modifier is on. */
    readonly owner: ShotContext,
    private readonly state: object
  ) {
    super(owner);
    byState.set(state, this);
  }

  /** Notes a shot that is on screen, and has queries skip its target and the camera's children. */
  enter(ctx: ShotContext, pose: Readonly<ShotPose>, target: TrackedTarget = ctx.target): void {
    const { view } = ctx;
    const isFirst = this.shotsEntered++ === 0;
    this.isCut = ctx.snap && (isFirst || this.isCut);
    this.skip[0] = view.camera;
    this.otherTarget = isFirst ? null : this.target;
    this.target = target;
    this.viewpoint.position.copy((view.hasPose && !ctx.snap ? view.pose : pose).position);
    this.viewpoint.wanted.copy(pose.position);
    this.viewpoint.zoom = pose.zoom;
  }

  protected override skips(object: Object3D): boolean {
    const { owner, target, otherTarget } = this;
    return (
      super.skips(object) ||
      (target !== null && isTargetObject(owner, target, object)) ||
      (otherTarget !== null && isTargetObject(owner, otherTarget, object))
    );
  }

  /** Call as a shot loses the modifier. True, with everything let go, if it was the owner. */
  leave(ctx: ShotContext): boolean {
    if (ctx !== this.owner) return false;
    byState.delete(this.state);
    this.dispose();
    return true;
  }
}

/** The set behind a modifier's options, made when its first shot asks. */
export function share<Shared extends SharedColliders, State extends object>(
  Kind: new (owner: ShotContext, state: State) => Shared,
  ctx: ShotContext,
  state: State
): Shared {
  return (byState.get(state) as Shared | undefined) ?? new Kind(ctx, state);
}
