import type { Entity, World } from 'koota';
import type { Object3D, Quaternion, Vector3 } from 'three';
import type { VectorLike } from '../math/vector';
import type { BlendOptions } from './blend-options';
import type { CameraInput } from './camera-input';
import type { ViewCamera } from './entity-traits';

/** A target that works out its own position, as a `targetGroup` does. */
export interface ComputedTarget {
  /**
   * Writes the world position to `out`; false while there is none. May run twice in a frame.
   * `reader` is who asks: a key for any state that must not be shared between shots.
   */
  locate(ctx: ShotContext, out: Vector3, reader: TrackedTarget): boolean;
  /** Copies what it keeps for `reader`, for `takeSnapshot`. */
  save?(reader: TrackedTarget): unknown;
  /** Puts back what `save` gave, for `applySnapshot`. */
  load?(reader: TrackedTarget, saved: unknown): void;
}

export type Place = Object3D | VectorLike | Entity | ComputedTarget | null | undefined;
type PlaceOrRef = Place | { readonly current: Place };

/** A ref, an `Object3D`, a point, an entity, a `targetGroup`, or a function that returns one. */
export type Target = PlaceOrRef | (() => PlaceOrRef);

/** A target's world pose in this frame, or its last good one. */
export interface TrackedTarget {
  /** World units. */
  readonly position: Vector3;
  /** No turn for a point. */
  readonly rotation: Quaternion;
  /** `position` a frame ago; equal to `position` if the target has just been found or replaced. */
  readonly previous: Vector3;
  /** True once the target has been found. */
  readonly found: boolean;
  /** True when it was found in this frame. */
  readonly isPresent: boolean;
  /** What it last resolved to: an `Object3D`, an entity, a point or a group. */
  readonly source: unknown;
}

/** A view's size. */
export interface ViewportSize {
  /** CSS pixels. */
  readonly width: number;
  /** CSS pixels. */
  readonly height: number;
  /** The lens's width over its height. */
  readonly aspect: number;
}

/** An offset in the camera's own axes. */
export interface PoseOffset {
  /** World units: right, up, back. */
  readonly position: Vector3;
  /** Radians of pitch (x), yaw (y) and roll (z), applied in the order YXZ. */
  readonly rotation: Vector3;
}

/** How a shot is entered when a gate makes it live. */
export interface Cue {
  /** Outranks every other blend setting. */
  blend?: BlendOptions;
  /** Starts the blend afresh from this shot, or cuts if null. Default: from what is on screen. */
  from?: ShotContext | null;
  /** Seconds into the blend, read each frame, for an owner that keeps the time. Default: the view's. */
  elapsed?: number;
}

/** What a rig or modifier can know of the view that its shot belongs to. */
export interface ViewContext {
  /** The view's entity. */
  readonly entity: Entity;
  /** The camera that the view writes. Read it only. */
  readonly camera: ViewCamera | null;
  /** The scene's up direction, of length 1. */
  readonly up: Vector3;
  /** Turns +Y into `up`. */
  readonly upRotation: Quaternion;
  /** Half the height that an orthographic camera sees at zoom 1, in world units; else 0. */
  readonly orthoSize: number;
  /** True when nothing should move unless the user asked for it. */
  readonly reducedMotion: boolean;
  /** What to multiply shake and noise by: the `shakeScale` prop, or 0 under reduced motion. */
  readonly shakeScale: number;
  /** Seconds that the view has run. Unlike a shot's `time`, it is current on idle shots too. */
  readonly time: number;
  /** False until the view's first frame is complete. */
  readonly hasPose: boolean;
  /** The live shot. */
  readonly live: ShotContext;
  /** The seconds that a blend between two of its shots would take, by the view's and shots' props. */
  blendDuration(from: ShotContext, to: ShotContext): number;
  /** The view's shot of this name, its own included. It searches, so keep the result. */
  findShot(name: string): ShotContext | undefined;
}

/** What a rig, modifier, behavior or action is told each frame. It is reused: copy to keep. */
export interface ShotContext {
  /** The shot's world. */
  readonly world: World;
  /** The shot's entity. */
  readonly entity: Entity;
  /** The view that the shot belongs to. */
  readonly view: ViewContext;
  /** Seconds in this frame, from 0 to 0.1. */
  readonly dt: number;
  /** Seconds since the shot's first update. */
  readonly time: number;
  /** True when easing must be skipped: on the shot's first frame, after an idle spell or `snap()`. */
  readonly snap: boolean;
  /** True while this is the view's live shot. */
  readonly isLive: boolean;
  /** False once the shot has been removed. */
  readonly isAlive: boolean;
  /** The view's size. */
  readonly viewport: ViewportSize;
  /** The shot's target. It keeps its last good pose while the target is missing. */
  readonly target: TrackedTarget;
  /** The shot's `lookAt`. */
  readonly lookAt: TrackedTarget;
  /** The targets that have been found, by name: `primary`, `target_1`, `target_2`… */
  readonly targets: Readonly<Record<string, TrackedTarget | undefined>>;
  /** This frame's input on the view. */
  readonly input: CameraInput;
  /** Add noise to this, not to the pose: it is applied last and stays out of `yaw` and `pitch`. */
  readonly shake: PoseOffset;
  /** Makes a reader for a further target; keep it in `memory` and call its `read` each frame. */
  createTracker(): TrackedTarget & { read(target: Target): boolean };
  /** Asks for another frame, for a `frameloop="demand"` canvas. A changing pose does so by itself. */
  keepAwake(): void;
  /**
   * Opens or closes this shot on behalf of `owner`, or withdraws with null. A shot that has gates
   * is active while any is open, whatever its `active` option.
   */
  setGate(owner: object, isOpen: boolean | null, cue?: Cue): void;
  /** Logs a warning, once for each message. */
  warn(message: string, cause?: unknown): void;
}
