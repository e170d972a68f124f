import type { BlendOptions } from '../../contract/blend-options';
import { Pose } from '../../contract/shot-pose';
import type { BlendStack } from '../state/blend';
import type { View } from '../state/view';
import { createMix, findSubject, mixPoses } from './mix';

const sample = /* @__PURE__ */ new Pose();

/** What parts are told of a blend that starts now, from what is on screen. */
export function describeBlend(view: View, blend: BlendOptions): BlendStack['running'] {
  const from = new Pose().copy(view.pose);
  const to = new Pose().copy(from);
  // Its own, since a mix remembers the side that it set out on.
  const mix = createMix(blend);
  return {
    progress: 0,
    timeLeft: 0,
    from,
    to,
    way: {
      progress: 0,
      locate(progress, position, focus) {
        if (mix.subject === null) findSubject(view, mix, from, to);
        mixPoses(view, mix, sample.copy(from), to, progress);
        focus?.copy(sample.lookAt ?? sample.pivot ?? sample.position);
        return position.copy(sample.position);
      },
    },
  };
}
