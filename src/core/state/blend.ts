import type { Quaternion, Vector3 } from 'three';
import type { Cue, Flight } from '../../contract/context';
import { Pose } from '../../contract/shot-pose';
import type { BlendEvent } from '../../contract/view-options';
import type { Heading } from '../../math/aim';
import type { Tween } from '../../math/easing';
import type { Part } from './part';
import type { Shot } from './shot';

/** What one end of a blend looks at: its `lookAt`, or else its pivot. */
export interface BlendEnd {
  readonly point: Vector3;
  /** From the point to the camera, in the camera's own axes. */
  readonly arm: Vector3;
  /** From what it now looks at to `point`. */
  readonly gap: Vector3;
  anchor: 'lookAt' | 'pivot' | 'position' | null;
  /** Above 0 for an end with no subject, which then looks this many world units straight ahead. */
  reach: number;
  /** The camera's, along the scene's up direction. */
  height: number;
}

/** What a blend remembers, so that it keeps to the side that it set out on. */
export interface Mix {
  /**
   * What it keeps in view: a subject that both ends see, a point that slides, or just the centre
   * of its arc. Null until its first frame.
   */
  subject: 'shared' | 'centre' | 'sliding' | 'none' | null;
  /** It goes round a shared subject; and it slides its aim if there is none. Both as asked, until then. */
  arcs: boolean;
  readonly slides: boolean;
  beganLevel: boolean;
  /** While both ends are level, the turn about the up axis is blended apart from the tilt. */
  tracksYaw: boolean;
  yaw: number;
  /** The last frame's turn without the yaw. */
  readonly tilt: Quaternion;
  /** What `tilt` turns about. No turn and a whole one have no axis, so they keep the last. */
  readonly axis: Vector3;
  /** How far `to` was above `from` in the last frame, and how far that has changed in all. */
  rise: number | null;
  riseTravel: number | null;
  readonly from: BlendEnd;
  readonly to: BlendEnd;
}

/** A layer's weight on its way from `start` to `goal`. */
export interface Pace {
  tween: Tween;
  start: number;
  /** 0 while the blend is going back. */
  goal: 0 | 1;
  /** The speed that it set out with beyond what its ease gives, in weight for each `tween.duration`. */
  push: number;
  /** The power of the time left by which the push dies away. */
  fade: number;
  weight: number;
  /** The seconds that the whole blend was given, and how many of them going back would undo. */
  readonly span: number;
  spent: number;
  /** Whoever keeps its time has stopped the clock. */
  isPaused: boolean;
}

/** The last three poses of something on screen, which tell how it was moving. */
export interface Trail {
  /** The latest first. `dt` is the seconds since the one before. */
  readonly samples: { readonly pose: Pose; dt: number }[];
  /** How many of them are filled. */
  count: number;
}

/** How fast a pose changes, for each second. */
export interface PoseVelocity {
  readonly position: Vector3;
  readonly lookAt: Vector3;
  readonly pivot: Vector3;
  /** The turn about the scene's up axis; and the rest of it, in the camera's own axes. */
  readonly yaw: Vector3;
  readonly tilt: Vector3;
}

/** A pose that stands in for a shot. */
export interface Held {
  readonly pose: Pose;
  /** What is left of the shot's own motion. */
  readonly velocity: PoseVelocity;
  /** Units a second at which it may go along with the shot's target. */
  readonly speed: number;
}

/** How far a shot that took over a heading has been turned since the user began to steer it. */
export interface SharedLook {
  /** Its heading a frame ago; NaN before its first. */
  readonly last: Heading;
  readonly turned: Heading;
  isSteered: boolean;
}

/** One shot fading in over all the layers below it. */
export interface Layer {
  readonly shot: Shot;
  /** The rig that the shot had when the layer was made. */
  readonly rig: Part | null;
  /** The shot that was live before, which reversing this layer leads back to. */
  origin: Shot | null;
  readonly pace: Pace;
  readonly mix: Mix;
  /** Takes the shot's place once the shot has gone or must be free to jump. */
  held: Held | null;
  cue: Cue | null;
  look: SharedLook | null;
  /** Of the shot; and of its mix with the layers below. */
  readonly trail: Trail;
  readonly mixedTrail: Trail;
  /** The velocity of the shot's target in the last frame. */
  readonly targetVelocity: Vector3;
  /** Where that frame left it. A new rig may read it between frames, which moves its `previous`. */
  readonly targetPosition: Vector3;
}

/** The shots that a view has on screen. */
export class BlendStack {
  /** From the bottom up. An interrupted blend runs on below the new one, so nothing jumps. */
  layers: Layer[] = [];
  /** What they came to in the last frame. */
  readonly mixed = new Pose();
  /** The latest change of shot, and the seconds that its blend takes. */
  event: BlendEvent = { from: '', to: '' };
  duration = 0;
  /** What the app has yet to be told of that change. */
  news: 'onBlendStart' | 'onCut' | null = null;
  /** What parts are told of that blend, until it ends. */
  running: {
    /** It replaced or turned back a blend that had not ended. */
    readonly isInterruption: boolean;
    progress: number;
    timeLeft: number;
    readonly from: Pose;
    readonly to: Pose;
    readonly way: Pick<Flight, 'locate'> & { progress: number };
  } | null = null;
}

/** Seconds until only one shot is on screen. */
export function blendTimeLeft({ layers }: BlendStack): number {
  let left = 0;
  for (let i = layers.length - 1; i > 0; i--) {
    const { tween, goal } = layers[i].pace;
    left = Math.max(left, tween.duration - tween.elapsed);
    if (goal === 1) break;
  }
  return left;
}
