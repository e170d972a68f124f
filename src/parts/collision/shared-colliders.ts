import type { ShotContext } from '../../contract/context';
import { ColliderSet } from './collider-set';

const byState = new WeakMap<object, SharedColliders>();

/** One modifier's colliders. A view lends its modifiers to every shot, and all use this one set. */
export class SharedColliders extends ColliderSet {
  /** Shots updated so far in this frame. The modifier's `finish` sets it back to 0. */
  shotsEntered = 0;
  /** Every one of them snapped, so the view has cut. */
  isCut = false;

  constructor(
    /** The shot that the modifier is on. */
    readonly owner: ShotContext,
    private readonly state: object
  ) {
    super(owner);
    byState.set(state, this);
  }

  /** Notes a shot that is on screen, and has queries skip its target and the camera's children. */
  enter(ctx: ShotContext): void {
    const { skip } = this;
    const isFirst = this.shotsEntered++ === 0;
    this.isCut = ctx.snap && (isFirst || this.isCut);
    skip[0] = ctx.view.camera;
    // A blend's pivot runs from one target to the other.
    skip[2] = isFirst ? null : skip[1];
    skip[1] = ctx.target.source;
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
