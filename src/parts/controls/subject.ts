import type { Entity } from 'koota';
import { Matrix4, Quaternion, Vector3, type Euler, type Object3D } from 'three';
import type { Target } from '../../contract/context';
import { isObject3D, readPosition, turnOf, type Placement } from '../../contract/entity-transform';
import { resolveTarget } from '../../contract/target';
import type { CameraPose } from '../../math/pose';
import { readTurn } from '../../math/rotation';
import { isFiniteVector } from '../../math/vector';

/** What holds the place of something that controls move. */
export type Movable = Object3D | Entity;

const local = /* @__PURE__ */ new Vector3();
const parentScale = /* @__PURE__ */ new Vector3();
const parentRotation = /* @__PURE__ */ new Quaternion();
const localRotation = /* @__PURE__ */ new Quaternion();
const toParent = /* @__PURE__ */ new Matrix4();

/** The object or entity that `target` stands for now, if it is one. */
export function findMovable(target: Target): Movable | null {
  const place = resolveTarget(target);
  return typeof place === 'number' || isObject3D(place) ? place : null;
}

/** Reads a world pose, whose −Z is the way that `facing` says it faces. A placement with no turn leaves `pose.rotation` as it is. */
export function readSubject(
  subject: Object3D | Placement,
  pose: CameraPose,
  facing: Quaternion
): void {
  const turn = turnOf(subject);
  readPosition(subject, pose.position);
  if (turn) readTurn(turn, pose.rotation).multiply(facing);
  if (!isObject3D(subject) || !subject.parent) return;
  subject.parent.updateWorldMatrix(true, false);
  pose.position.applyMatrix4(subject.parent.matrixWorld);
  pose.rotation.premultiply(worldRotationOf(subject.parent));
}

export function writePosition(subject: Object3D | Placement, position: Vector3): void {
  const point = (subject.position ?? subject) as Vector3 | number[];
  const parent = isObject3D(subject) && subject.parent;
  local.copy(position);
  if (parent) local.applyMatrix4(toParent.copy(parent.matrixWorld).invert());
  // A parent of scale 0 has no inverse.
  if (!isFiniteVector(local)) return;
  if (Array.isArray(point)) {
    for (let i = 0; i < point.length; i++) point[i] = local.getComponent(i);
  } else {
    point.x = local.x;
    point.y = local.y;
    if (point.z !== undefined) point.z = local.z;
  }
  if (isObject3D(subject) && !subject.matrixAutoUpdate) subject.updateMatrix();
}

export function writeRotation(subject: Object3D | Placement, rotation: Quaternion): void {
  const turn = turnOf(subject) as Partial<Euler & Quaternion> | undefined;
  const parent = isObject3D(subject) && subject.parent;
  localRotation.copy(rotation);
  if (parent) localRotation.premultiply(worldRotationOf(parent).conjugate());
  if (turn?.isEuler) (turn as Euler).setFromQuaternion(localRotation);
  else if (turn?.isQuaternion) (turn as Quaternion).copy(localRotation);
  if (isObject3D(subject) && !subject.matrixAutoUpdate) subject.updateMatrix();
}

function worldRotationOf(object: Object3D): Quaternion {
  object.matrixWorld.decompose(local, parentRotation, parentScale);
  // Under a scale that is not uniform, the parts of a matrix are no unit rotation.
  return parentRotation.normalize();
}
