import { Vector3, type Object3D } from 'three';
import type { ShotContext, TrackedTarget } from '../../contract/context';
import type { ShotPose } from '../../contract/shot-pose';
import { isTargetObject } from '../../contract/target-member';
import { ColliderSet } from './collider-set';

const byState = new WeakMap<object, SharedColliders>();

/** A shot that has been updated with the modifier, and the target that it must not be kept from. */
interface Visit {
  ctx: ShotContext;
  target: TrackedTarget;
  /** Where the shot would have the camera. */
  readonly position: Vector3;
  zoom: number;
}

/** One modifier's colliders. A view lends its modifiers to every shot, and all use this one set. */
export class SharedColliders extends ColliderSet {
  /** The view has cut, or has snapped outside a blend. Set by `enterScreen`. */
  isCut = false;
  /** The shot on screen that was updated last. Set by `enterScreen`. */
  top: ShotContext | null = null;
  /** The first `visitCount` are this frame's. A director or a mix updates idle shots too. */
  private readonly visits: Visit[] = [];
  private visitCount = 0;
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

  /** True if `ctx` is the first shot to be updated with the modifier in this frame. */
  isFirst(ctx: ShotContext): boolean {
    // An idle shot's own modifier has no `finish` to end its frame.
    return this.visitCount === 0 || this.visits[0].ctx === ctx;
  }

  /** Notes a shot that is being updated, and has queries skip its target and the camera's children. */
  enter(ctx: ShotContext, pose: Readonly<ShotPose>, target: TrackedTarget = ctx.target): void {
    if (this.isFirst(ctx)) this.visitCount = 0;
    const visit = (this.visits[this.visitCount++] ??= {
      ctx,
      target,
      position: new Vector3(),
      zoom: 1,
    });
    visit.ctx = ctx;
    visit.target = target;
    visit.position.copy(pose.position);
    visit.zoom = pose.zoom;
    this.lookFrom(this.visitCount - 1);
  }

  /** For `finish`: has queries serve the shots on screen, and gives how many of them entered. */
  enterScreen(): number {
    let shown = 0;
    this.top = null;
    for (let i = 0; i < this.visitCount; i++) {
      const { ctx } = this.visits[i];
      if (!ctx.isOnScreen) continue;
      // In a blend, the other end may be a held pose, which never enters.
      const { hasCut, blend } = ctx.view;
      this.isCut = hasCut || (ctx.snap && !blend && (shown === 0 || this.isCut));
      this.top = ctx;
      this.lookFrom(i);
      shown++;
    }
    this.visitCount = 0;
    return shown;
  }

  private lookFrom(index: number): void {
    const { ctx, target, position, zoom } = this.visits[index];
    const { view } = ctx;
    this.skip[0] = view.camera;
    this.target = target;
    this.otherTarget = null;
    for (let i = 0; i < index && ctx.isOnScreen; i++) {
      if (this.visits[i].ctx.isOnScreen) this.otherTarget = this.visits[i].target;
    }
    const goesOn = view.hasPose && !ctx.snap && ctx.isOnScreen;
    this.viewpoint.position.copy(goesOn ? view.pose.position : position);
    this.viewpoint.wanted.copy(position);
    this.viewpoint.zoom = zoom;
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
