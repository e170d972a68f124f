import { MathUtils, Quaternion, Vector3 } from 'three';
import { check, fail, NON_NEGATIVE } from '../../contract/check';
import type { ShotContext } from '../../contract/context';
import { defineRig } from '../../contract/define-part';
import type { OptionsTrait } from '../../contract/options-trait';
import type { ShotPose } from '../../contract/shot-pose';
import { isLevel, level } from '../../math/aim';
import { aimOffCenter, turnOnto } from '../../math/aim-off-center';

/** The options of a `<MixRig>`. */
export interface MixRigOptions {
  /** How much of each named shot to take, 0 or more. Only the shares count. Required. */
  weights?: Readonly<Record<string, number>>;
}

const lookAt = /* @__PURE__ */ new Vector3();
const pivot = /* @__PURE__ */ new Vector3();
/** The direction to what a shot looks at, in the camera's own axes. */
const seen = /* @__PURE__ */ new Vector3();
const toward = /* @__PURE__ */ new Vector3();
const toCamera = /* @__PURE__ */ new Quaternion();

function mixShots(
  ctx: ShotContext,
  pose: ShotPose,
  weights: Readonly<Record<string, number>>
): void {
  const { view } = ctx;
  // Each is brought up to date first, since one of them may be a mix too, and use the same scratch.
  for (const name in weights) {
    const shot = weights[name] > 0 && view.findShot(name);
    if (shot) view.poseOf(shot);
  }
  let total = 0;
  let areLevel = true;
  let allLook = true;
  let anyPivots = false;
  for (const name in weights) {
    const shot = weights[name] > 0 && view.findShot(name);
    if (shot === undefined)
      ctx.warn(`<MixRig> weights names "${name}", and the view has no such shot.`);
    if (!shot) continue;
    const other = shot.pose;
    const share = weights[name] / (total += weights[name]);
    pose.position.lerp(other.position, share);
    pose.rotation.slerp(other.rotation, share);
    pose.fovY = MathUtils.lerp(pose.fovY, other.fovY, share);
    // As in a blend, it is the size of the view that is mixed.
    pose.zoom = 1 / MathUtils.lerp(1 / pose.zoom, 1 / other.zoom, share);
    pose.near = MathUtils.lerp(pose.near, other.near, share);
    pose.far = MathUtils.lerp(pose.far, other.far, share);
    pivot.lerp(other.pivot ?? other.position, share);
    anyPivots ||= other.pivot !== null;
    areLevel &&= isLevel(other.rotation, view.up);
    allLook &&= other.lookAt !== null;
    if (!other.lookAt) continue;
    lookAt.lerp(other.lookAt, share);
    toward.subVectors(other.lookAt, other.position).normalize();
    seen.lerp(toward.applyQuaternion(toCamera.copy(other.rotation).conjugate()), share);
  }
  if (total === 0) {
    pose.position.copy(ctx.pose.position);
    pose.rotation.copy(ctx.pose.rotation);
    return ctx.warn('<MixRig> has no shot with a weight above 0, so it holds its last pose.');
  }

  pose.pivot = anyPivots ? pivot : null;
  pose.lookAt = allLook ? lookAt : null;
  pose.isAimed = true;
  if (areLevel) level(pose.rotation, view.up);
  // Where all look at something, the mix of those points keeps its mixed place on screen.
  if (!allLook || toward.subVectors(lookAt, pose.position).lengthSq() < 1e-12) return;
  if (areLevel) aimOffCenter(seen.normalize(), toward.normalize(), view.upRotation, pose.rotation);
  else turnOnto(seen.normalize(), toward.normalize(), pose.rotation);
}

/** The weighted mix of named shots, live or not. */
export const MixRigState: OptionsTrait<MixRigOptions> = /* @__PURE__ */ defineRig<MixRigOptions>({
  id: 'mix',
  name: 'MixRig',
  defaults: () => ({ weights: undefined }),
  check({ weights }, owner): void {
    if (typeof weights !== 'object' || Array.isArray(weights)) {
      fail(owner, 'weights', weights, 'Pass a weight for each shot, such as { near: 1, far: 3 }.');
    }
    for (const name in weights) check(owner, `weights.${name}`, weights[name], NON_NEGATIVE);
  },
  update: (ctx, pose, { weights }) => mixShots(ctx, pose, weights!),
});
