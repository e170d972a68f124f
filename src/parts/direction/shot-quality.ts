import { Quaternion, Vector3, type Object3D } from 'three';
import type { ShotContext, TrackedTarget } from '../../contract/context';
import { isTargetObject } from '../../contract/target-member';
import { createWindow, padWindow } from '../../math/lens-window';
import { Probe, sweepTriangle } from '../../math/sweep-triangle';
import { ColliderSet } from '../collision/collider-set';

/** A line of sight stops this share short of its subject, which may stand on a collider. */
const SHORT_OF_SUBJECT = 1e-4;

const opening = /* @__PURE__ */ createWindow();
const seen = /* @__PURE__ */ new Vector3();
const toCamera = /* @__PURE__ */ new Quaternion();
const sight = /* @__PURE__ */ new Probe();

/** What can hide a shot's subject: all of the colliders but the subject itself. */
export class SightBlockers extends ColliderSet {
  shot: ShotContext | null = null;

  protected override skips(object: Object3D): boolean {
    const { shot } = this;
    return !!shot && (object === shot.view.camera || isTargetObject(shot, subjectOf(shot), object));
  }
}

function subjectOf({ lookAt, target }: ShotContext): TrackedTarget {
  return lookAt.found ? lookAt : target;
}

/**
 * How well a shot, live or not, now sees its `lookAt` or else its target: 0 if that is hidden, out
 * of frame or under the insets, and else from 0.5 at the edge to 1 in the middle.
 */
export function qualityOf(shot: ShotContext, colliders: SightBlockers): number {
  const { view } = shot;
  const { position, rotation, fovY, zoom, near, far } = view.poseOf(shot);
  const subject = subjectOf(shot);
  if (!subject.found) return 0;
  seen.subVectors(subject.position, position).applyQuaternion(toCamera.copy(rotation).conjugate());
  const depth = -seen.z;
  if (depth < near || depth > far) return 0;
  padWindow(view.windowAt(fovY, zoom, opening), 0);
  const isOrthographic = view.orthoSize > 0;
  if (!isOrthographic) seen.divideScalar(depth);
  const aside = Math.max(
    Math.abs((seen.x - opening.x) / opening.halfWidth),
    Math.abs((seen.y - opening.y) / opening.halfHeight)
  );
  if (!(aside <= 1)) return 0;

  // An orthographic camera sees each point from straight in front of it.
  sight.origin.copy(position);
  if (isOrthographic) sight.origin.add(seen.setZ(-near).applyQuaternion(rotation));
  sight.aimAt(subject.position);
  sight.length *= 1 - SHORT_OF_SUBJECT;
  sight.radius = 0;
  colliders.shot = shot;
  return colliders.query(sight, sweepTriangle) ? 0 : 1 - aside / 2;
}
