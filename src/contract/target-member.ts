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
  return objectOfTarget(ctx, target) === object;
}

/** The object that a target is, or that places its entity. */
export function objectOfTarget(ctx: ShotContext, { source }: TrackedTarget): Object3D | null {
  const transform = typeof source === 'number' && ctx.view.entity.get(CameraView)?.transform;
  const place = transform ? findPlacement(ctx, source as Entity, transform) : source;
  return (place as Object3D | null | undefined)?.isObject3D ? (place as Object3D) : null;
}
