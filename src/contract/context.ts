import type { Entity, Trait, World } from 'koota';
import type { Object3D, Quaternion, Vector3 } from 'three';
import type { Heading } from '../math/aim';
import type { LensWindow } from '../math/lens-window';
import type { VectorLike } from '../math/vector';
import type { BlendOptions } from './blend-options';
import type { CameraInput, InputClient } from './camera-input';
import type { ViewCamera } from './entity-traits';
import type { ShotPose } from './shot-pose';
import type { Warp } from './warp';

/** A target that works out its own position, as a `targetGroup` does. */
export interface ComputedTarget {
  /**
   * Writes the world position to `out`; false while there is none. May run twice in a frame.
   * `reader` is who asks: a key for any state that must not be shared between shots.
   */
  locate(ctx: ShotContext, out: Vector3, reader: TrackedTarget): boolean;
  /** Whether `object` is one of those that it stands for, which collision and fades then leave alone. */
  hasMember?(ctx: ShotContext, object: Object3D, reader: TrackedTarget): boolean;
  /** Copies what it keeps for `reader`, for `takeSnapshot`. */
  save?(reader: TrackedTarget): unknown;
  /** Puts back what `save` gave, for `applySnapshot`. */
  load?(reader: TrackedTarget, saved: unknown): void;
  /** Moves what it keeps for `reader`, for `warpCamera`. */
  warp?(reader: TrackedTarget, warp: Warp): void;
}

export type Place = Object3D | VectorLike | Entity | ComputedTarget | null | undefined;
type PlaceOrRef = Place | { readonly current: Place };

/** A ref, an `Object3D`, a point, an entity, a `targetGroup`, or a function that returns one. */
export type Target = PlaceOrRef | (() => PlaceOrRef);

/** A target's world pose in this frame, or its last good one. */
export interface TrackedTarget {
  /** World units. */
  readonly position: Vector3;
  /** Its −Z is the way that the target faces, whatever the shot's `forward`. No turn for a point. */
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
  /** The lens's width over its height, before any view offset. */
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

/** A blend under way. Each new blend, and each turning back, is a new object. */
export interface RunningBlend {
  /** The share of its time that has passed, from 0 to 1. */
  readonly progress: number;
  /** Seconds until it ends. */
  readonly timeLeft: number;
  /** The view's final pose when it began. */
  readonly from: Readonly<ShotPose>;
  /** Where it ends: the live shot's pose, which is this frame's by the time that `finish` runs. */
  readonly to: Readonly<ShotPose>;
  /** The way from `from` to `to`, told as a flight's is: by the share of the way, and not of the time. */
  readonly way: Flight;
}

/** The lens that the app gave a view's camera, which a shot has unless it names another. */
export interface OwnLens {
  /** The vertical field of view in radians. */
  readonly fovY: number;
  /** The zoom factor. */
  readonly zoom: number;
  /** World units. */
  readonly near: number;
  /** World units. */
  readonly far: number;
  /** How many times the app has set the camera's `zoom`. */
  readonly zoomEdits: number;
}

/** A first-person rig's look direction. Controls in its shot may write `yaw` and `pitch`. */
export interface Eyes extends Heading {
  /** World units above the target. */
  readonly eyeHeight: number;
  /** False: nothing may turn them. */
  readonly enabled: boolean;
  /** True: moving down looks up. */
  readonly invertY: boolean;
}

/** A running move that carries the focus, such as `flyTo` or `fit`. Each move has its own object. */
export interface Flight {
  /** The share of its way that it has gone, from 0 to 1. */
  readonly progress: number;
  /**
   * Writes where the rig has the camera, and its focus, at a share of the way: 1 is where it ends.
   * A speed that it took over from an earlier move is left out. Returns `position`.
   */
  locate(progress: number, position: Vector3, focus?: Vector3): Vector3;
}

/** What a rig or modifier can know of the view that its shot belongs to. */
export interface ViewContext {
  /** The view's entity. */
  readonly entity: Entity;
  /** The camera that the view writes. Read it only. */
  readonly camera: ViewCamera | null;
  /** The scene's up direction, of length 1. */
  readonly up: Vector3;
  /** Turns +Y into `up`. When `up` changes, it is carried along by the least turn. */
  readonly upRotation: Quaternion;
  /** Turns an offset from the target into world axes. No turn, until `upFrom` or a warp gives one. */
  readonly offsetRotation: Quaternion;
  /** Half the height that an orthographic camera sees at zoom 1, in world units; else 0. */
  readonly orthoSize: number;
  /** True when nothing should move unless the user asked for it. */
  readonly reducedMotion: boolean;
  /** What to multiply shake and noise by: the `shakeScale` prop, or 0 under reduced motion. */
  readonly shakeScale: number;
  /** Seconds of the game's time that the view has run. Unlike a shot's `time`, it is current on idle shots too. */
  readonly time: number;
  /** False until the view's first frame is complete. */
  readonly hasPose: boolean;
  /** The last final pose, after blends, shake and collision. */
  readonly pose: Readonly<ShotPose>;
  /** The camera's own lens. */
  readonly lens: OwnLens;
  /** False while the view or its live shot is disabled, or the view is paused. */
  readonly acceptsInput: boolean;
  /** True from the `start` event until `end`. */
  readonly isInGesture: boolean;
  /** The live shot. */
  readonly live: ShotContext;
  /** What the camera shows at a field of view in radians and a zoom, off centre if its lens is. */
  windowAt(fovY: number, zoom: number, out?: LensWindow): LensWindow;
  /** True in a frame that cuts from one shot to another, once the new one has been chosen. */
  readonly hasCut: boolean;
  /** The blend under way, or null. */
  readonly blend: RunningBlend | null;
  /** This frame's pose of one of its shots, which is updated now if it has not been, even if idle. */
  poseOf(shot: ShotContext): Readonly<ShotPose>;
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
  /** Seconds of the game's time in this frame: `realDt` times the view's `timeScale`. */
  readonly dt: number;
  /** Real seconds in this frame, from 0 to the view's `maxDelta`. Use it for what the user steers. */
  readonly realDt: number;
  /** Seconds of the game's time since the shot's first update. */
  readonly time: number;
  /** True when easing must be skipped: on the shot's first frame, after an idle spell or `snap()`. */
  readonly snap: boolean;
  /** True when `snap` is so because `snap()` was called. */
  readonly wasSnapped: boolean;
  /** True while this is the view's live shot. */
  readonly isLive: boolean;
  /** True while the camera shows this shot: it is live, or in a blend. `poseOf` updates others too. */
  readonly isOnScreen: boolean;
  /** False once the shot has been removed. */
  readonly isAlive: boolean;
  /** The view's size. */
  readonly viewport: ViewportSize;
  /** The shot's target. It keeps its last good pose while the target is missing. */
  readonly target: TrackedTarget;
  /** Turns −Z into the target's `forward`. It is already part of `target.rotation`. */
  readonly forwardRotation: Quaternion;
  /** The shot's `lookAt`. */
  readonly lookAt: TrackedTarget;
  /** What `target` is read from: the shot's own option, else the view's, else the player. */
  readonly givenTarget: Target;
  /** What `lookAt` is read from. */
  readonly givenLookAt: Target;
  /** The targets that have been found, by name: `primary`, `target_1`, `target_2`… */
  readonly targets: Readonly<Record<string, TrackedTarget | undefined>>;
  /** This frame's input on the view. */
  readonly input: CameraInput;
  /** Add noise to this, not to the pose: it is applied last and stays out of `yaw` and `pitch`. */
  readonly shake: PoseOffset;
  /** The shot's last finished pose. */
  readonly pose: Readonly<ShotPose>;
  /** World units that confiners and collision moved that pose by; 0 if smoothing or an action moved it too. */
  readonly correction: Readonly<Vector3>;
  /** The `id` of the shot's rig, or null for none. */
  readonly rigId: string | null;
  /** What the shot's rig offers controls to look through, or null. */
  readonly eyes: Eyes | null;
  /** The flight that the shot's rig is on, or null. */
  readonly flight: Flight | null;
  /** The shot's own field of view, before any part changes it, in radians. */
  readonly fovY: number;
  /** Calls `command` with the orbit that the shot's rig offers. Undefined if it offers none. */
  withOrbit<Result>(command: (orbit: { readonly focus: Vector3 }) => Result): Result | undefined;
  /** Reads the camera's lens and the shot's targets now, for work that is done between frames. */
  refresh(): void;
  /** Gives `client` the view's input, whichever shot is live. Returns the function that stops that. */
  shareInput(client: InputClient): () => void;
  /** Has Koota's change event sent for a trait of the shot's entity: once, when the frame is whole. */
  markChanged(trait: Trait): void;
  /** Makes a reader for a further target; keep it in `memory`, and call its `read` each frame and its `warp` from yours. */
  createTracker(): TrackedTarget & { read(target: Target): boolean; warp(warp: Warp): void };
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
