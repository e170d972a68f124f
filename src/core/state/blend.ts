import type { Quaternion, Vector3 } from 'three';
import type { Cue } from '../../contract/context';
import { Pose } from '../../contract/shot-pose';
import type { BlendEvent } from '../../contract/view-options';
import type { Tween } from '../../math/easing';
import type { Shot } from './shot';

/** What one end of a blend looks at: its `lookAt`, or else its pivot. */
export interface BlendEnd {
  readonly point: Vector3;
  /** From the point to the camera, in the camera's own axes. */
  readonly arm: Vector3;
  /** From what it now looks at to `point`. */
  readonly gap: Vector3;
  anchor: 'lookAt' | 'pivot' | 'position' | null;
}

/** What a blend remembers, so that it keeps to the side that it set out on. */
export interface Mix {
  /** It goes round a shared subject. Null until the first frame has looked for one. */
  arcs: boolean | null;
  /** While both ends are level, the turn about the up axis is blended apart from the tilt. */
  tracksYaw: boolean;
  yaw: number;
  /** The last frame's turn without the yaw. */
  readonly tilt: Quaternion;
  /** What `tilt` turns about. No turn and a whole one have no axis, so they keep the last. */
  readonly axis: Vector3;
  readonly from: BlendEnd;
  readonly to: BlendEnd;
}

/** One shot fading in over all the layers below it. */
export interface Layer {
  readonly shot: Shot;
  /** The shot that was live before, which reversing this layer leads back to. */
  origin: Shot | null;
  readonly tween: Tween;
  direction: 1 | -1;
  readonly mix: Mix;
  /** Takes the shot's place once the shot has gone or must be free to jump. */
  held: Pose | null;
  cue: Cue | null;
  /** Units a second at which the shot last moved along with its target. */
  speed: number;
  readonly lastPosition: Vector3;
}

/** The shots that a view has on screen. */
export class BlendStack {
  /** From the bottom up. An interrupted blend runs on below the new one, so nothing jumps. */
  layers: Layer[] = [];
  /** The blend of the two lowest layers, kept for when they must be merged. */
  readonly lowest = new Pose();
  /** The latest change of shot, and the seconds that its blend takes. */
  event: BlendEvent = { from: '', to: '' };
  duration = 0;
  /** What the app has yet to be told of that change. */
  news: 'onBlendStart' | 'onCut' | null = null;
}

/** Seconds until only one shot is on screen. */
export function blendTimeLeft({ layers }: BlendStack): number {
  let left = 0;
  for (let i = layers.length - 1; i > 0; i--) {
    const { tween, direction } = layers[i];
    if (direction > 0) return Math.max(left, tween.duration - tween.elapsed);
    left = Math.max(left, tween.elapsed);
  }
  return left;
}
