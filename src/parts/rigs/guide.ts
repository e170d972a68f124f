import { MathUtils, type Camera } from 'three';
import type { ShotContext } from '../../contract/context';
import { defineRig } from '../../contract/define-part';
import { isOrthographic, type ViewCamera } from '../../contract/entity-traits';
import type { OptionsTrait } from '../../contract/options-trait';
import type { ShotPose } from '../../contract/shot-pose';

/** The options of a `<GuideRig>`. */
export interface GuideRigOptions {
  /** Also takes the field of view, zoom and clip planes of a guide that is a camera. @default false */
  lens: boolean;
}

function takeLens(ctx: ShotContext, pose: ShotPose): void {
  const guide = ctx.target.source as ViewCamera;
  const { orthoSize } = ctx.view;
  if (!(guide as Camera).isCamera || isOrthographic(guide) !== orthoSize > 0) {
    const kind = orthoSize > 0 ? 'an OrthographicCamera' : 'a PerspectiveCamera';
    return ctx.warn(`<GuideRig lens> needs ${kind} as its target, as the view has.`);
  }
  pose.zoom = guide.zoom;
  pose.near = guide.near;
  pose.far = guide.far;
  if (isOrthographic(guide)) pose.zoom *= (2 * orthoSize) / Math.abs(guide.top - guide.bottom);
  else pose.fovY = guide.fov * MathUtils.DEG2RAD;
}

/** Copies the target's world position and rotation, never its scale. It takes `GuideRigOptions`. */
export const GuideRigState: OptionsTrait<object> = /* @__PURE__ */ defineRig<object>({
  id: 'guide',
  name: 'GuideRig',
  defaults: (): GuideRigOptions => ({ lens: false }),
  update(ctx, pose, state): void {
    const { target } = ctx;
    // The camera is on its target, so there is no arm for collision to shorten.
    pose.pivot = null;
    if (!target.found) return;
    pose.position.copy(target.position);
    pose.rotation.copy(target.rotation);
    if ((state as GuideRigOptions).lens) takeLens(ctx, pose);
  },
});
