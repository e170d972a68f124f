import type { Entity } from 'koota';
import type { Object3D } from 'three';
import type { ComputedTarget, ShotContext, TrackedTarget } from './context';
import { findPlacement } from './entity-transform';
import { CameraView } from './view-options';

/** Whether an object is a target: itself, as what places its entity, or as a member of its group. */
export function isTargetObject(ctx: ShotContext, target: TrackedTarget, object: Object3D): boolean {
  const { source } = target;
  if (source === object) return true;
  if (typeof source !== 'number') {
    return (source as Partial<ComputedTarget> | null)?.hasMember?.(ctx, object, target) === true;
  }
  const transform = ctx.view.entity.get(CameraView)?.transform;
  return !!transform && findPlacement(ctx, source as Entity, transform) === object;
}
