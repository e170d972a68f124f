import { MathUtils } from 'three';
import type { BlendOptions } from '../../contract/blend-options';
import { Pose } from '../../contract/shot-pose';
import type { BlendStack } from '../state/blend';
import type { View } from '../state/view';
import { weightAfter } from './blend-pace';
import { cloneMix, createMix, findSubject, mixPoses } from './mix';

const sample = /* @__PURE__ */ new Pose();

/** What parts are told of a blend that starts now, from what is on screen. */
export function describeBlend(view: View, blend: BlendOptions): BlendStack['running'] {
  const from = new Pose().copy(view.pose);
  const to = new Pose().copy(from);
  // Its own, since a mix remembers the side that it set out on.
  const mix = createMix(blend);
  const { layers } = view.stack;
  const isInterruption = layers.length > 2 || layers.at(-1)!.pace.start !== 0;
  return {
    isInterruption,
    progress: 0,
    timeLeft: 0,
    from,
    to,
    way: {
      progress: 0,
      locate(progress, position, focus) {
        if (isInterruption) sampleLayers(view, progress);
        else {
          if (mix.subject === null) findSubject(view, mix, from, to);
          mixPoses(view, mix, sample.copy(from), to, progress);
        }
        focus?.copy(sample.lookAt ?? sample.pivot ?? sample.position);
        return position.copy(sample.position);
      },
    },
  };
}

/** Brings the way's progress up to this frame. It never goes back. */
export function advanceWay({ layers, running }: BlendStack): void {
  const { way, isInterruption, progress } = running!;
  const { weight, start, goal } = layers.at(-1)!.pace;
  // An interrupted blend carries the camera on for a while, which no one weight tells.
  const reached = isInterruption
    ? MathUtils.smoothstep(progress, 0, 1)
    : (weight - start) / (goal - start || 1);
  way.progress = Math.max(way.progress, reached);
}

/** Mixes the shots, as they are now, by the weights that they will have at that share of the way. */
function sampleLayers(view: View, progress: number): void {
  const { layers, duration, running } = view.stack;
  // The inverse of smoothstep.
  const time = 0.5 - Math.sin(Math.asin(1 - 2 * MathUtils.clamp(progress, 0, 1)) / 3);
  const seconds = Math.max(time - (running?.progress ?? 1), 0) * duration;
  layers.forEach(({ shot, held, mix, pace }, i) => {
    const { pose } = held ?? shot;
    if (i === 0) return void sample.copy(pose);
    const own = cloneMix(mix);
    if (own.subject === null) findSubject(view, own, sample, pose, layers[i - 1].mix);
    mixPoses(view, own, sample, pose, weightAfter(pace, seconds));
  });
}
