import type { Entity } from 'koota';
import { Quaternion, Vector3, type EventDispatcher } from 'three';
import type { Action } from '../../contract/action';
import type { Behavior } from '../../contract/behavior';
import type { ShotContext, Target, TrackedTarget } from '../../contract/context';
import { createOutput } from '../../contract/output-traits';
import type { ShotOptions } from '../../contract/shot-options';
import { Pose } from '../../contract/shot-pose';
import type { CameraPose } from '../../math/pose';
import { createModifiers } from './modifiers';
import { createOffset } from './offset';
import type { Part } from './part';
import type { CameraEvents } from './status';
import { Tracker } from './tracker';

/** What decides whether a shot is live, and whether it is updated. */
export interface Rank {
  /** False: it is never live. A shot with a zone, or in a sequence, is active only through that. @default true */
  active: boolean;
  /** The active shot of highest priority is live; on a tie, the latest activated. @default 0 */
  priority: number;
  /** True: it is updated while it is not live, so that a cut finds it with its lag and its springs. @default false */
  keepWarm?: boolean;
}

export interface BehaviorEntry {
  readonly key: string;
  readonly memory: Record<string, unknown>;
  behavior: Behavior;
  /** As a part's `snapFrame`. */
  snapFrame: number;
}

export interface ActionEntry {
  /** Null once it has ended. The entry stays until the next run, so cancelling is safe mid-run. */
  action: Action | null;
  /** It is the kit's own shake, which a snapshot takes in. */
  readonly isShake: boolean;
}

export interface NamedTarget {
  readonly name: string;
  readonly target: Target;
  readonly tracker: Tracker;
}

/** The memory of `positionHalfLife` and `rotationHalfLife`. */
export interface Smoothing {
  readonly smoothed: CameraPose;
  /** What it was asked for in the last frame. */
  readonly lastGoal: CameraPose;
  /** How far that goal moved and turned in its frame, steps aside, and the frame's length. */
  readonly travel: CameraPose;
  seconds: number;
  /** The part of its lag that came from the user's steering, while the two clocks differ. */
  readonly steered: Vector3;
  /** The shot's `hasStepped` in that frame. */
  hasStepped: boolean;
}

/** A camera that could be live. */
export class Shot {
  /** What its parts are told. It is one object for as long as the shot lives. */
  readonly ctx: ShotContext;
  /** Its handle, once one has been asked for. */
  handle: EventDispatcher<CameraEvents> | null = null;
  /** The handle's `enabled`. */
  enabled = true;
  isAlive = true;
  /** Its component is hidden while a tree suspends, and a fallback may use its name. */
  isHidden = false;
  readonly warnings = new Set<string>();

  /** Writes its own position, rotation and zoom, before its rig runs. */
  place: ((pose: Pose) => void) | null = null;
  rig: Part | null = null;
  /** Read these through `modifiersOf`, which keeps the lists current. */
  readonly modifiers = createModifiers();
  /** In running order. Replaced, never changed, so a behavior may add or remove others as it runs. */
  behaviors: readonly BehaviorEntry[] = [];
  /** The keys that came from the `behaviors` option. */
  declaredBehaviors: readonly string[] = [];
  readonly actions: ActionEntry[] = [];

  readonly target = new Tracker();
  readonly lookAt = new Tracker();
  /** A target added through the handle that stands in for the `target` option. */
  primaryTarget: Target;
  /** The other targets added through the handle, and how many there have ever been. */
  readonly namedTargets: NamedTarget[] = [];
  namedCount = 0;
  /** `ctx.targets`. */
  readonly targets: Record<string, TrackedTarget | undefined> = {};
  /** Its parts read targets of their own. */
  hasTrackers = false;

  /** The pose that the stages work on, and what it was before the stage that is running. */
  readonly work = new Pose();
  readonly beforeStage = new Pose();
  /** The last pose after behaviors. */
  readonly desired = new Pose();
  /** The last finished pose. */
  readonly pose = new Pose();
  readonly correction = new Vector3();
  readonly shake = createOffset();
  smoothing: Smoothing | null = null;
  /** The memory of `lensHalfLife`. */
  lens: Pick<Pose, 'fovY' | 'zoom'> | null = null;
  /** The radians by which its aim trails the level one, which is `level` as of the view's `frame`. */
  readonly roll = { gap: 0, speed: 0, level: new Quaternion(), frame: -2 };
  readonly output = createOutput();

  /** The view's frame in which it was last updated. */
  frame = -2;
  /** The view's time at its first update, and seconds since. */
  startTime = NaN;
  time = 0;
  /** Easing is skipped in this frame. */
  snap = true;
  /** `snap()` was called. */
  mustSnap = false;
  /** An option changed, so this frame's change of pose is a step and not a ramp. */
  hasStepped = false;
  /** Its rig had `inheritHeading` when last updated, which may be before the rig was removed. */
  handsHeadingBack = false;

  /** Whether each zone or sequence holds it open. */
  readonly gates = new Map<object, boolean>();
  /** The view's count of activations when it was last activated; 0 while it is not active. */
  activation = 0;

  constructor(
    readonly entity: Entity,
    readonly options: ShotOptions & Partial<Rank>,
    createContext: (shot: Shot) => ShotContext
  ) {
    this.ctx = createContext(this);
  }
}
