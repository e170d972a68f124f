import { defineRig } from '../../contract/define-part';
import type { OptionsTrait } from '../../contract/options-trait';

/** Copies the target's world position and rotation, never its scale. It has no options. */
export const GuideRigState: OptionsTrait<object> = /* @__PURE__ */ defineRig({
  id: 'guide',
  name: 'GuideRig',
  defaults: (): object => ({}),
  update({ target }, pose): void {
    // The camera is on its target, so there is no arm for collision to shorten.
    pose.pivot = null;
    if (!target.found) return;
    pose.position.copy(target.position);
    pose.rotation.copy(target.rotation);
  },
});
