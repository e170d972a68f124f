import { Vector3 } from 'three';
import { defineRig } from '../../contract/define-part';
import type { OptionsTrait } from '../../contract/options-trait';

/** The options of a `<FollowRig>`. */
export interface FollowRigOptions {
  /** Where the camera stands from the target, in world axes and units. @default [0, 0, 10] */
  offset: Vector3;
}

const offset = /* @__PURE__ */ new Vector3();

/** Keeps a fixed offset from the target, and keeps the shot's `rotation` unless it has `lookAt`. */
export const FollowRigState: OptionsTrait<FollowRigOptions> = /* @__PURE__ */ defineRig({
  id: 'follow',
  name: 'FollowRig',
  defaults: (): FollowRigOptions => ({ offset: new Vector3(0, 0, 10) }),
  update({ target, view }, pose, state): void {
    if (target.found) pose.position.copy(target.position);
    pose.position.add(offset.copy(state.offset).applyQuaternion(view.offsetRotation));
  },
});
