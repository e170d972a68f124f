import type { Entity, World } from 'koota';
import type { CameraInput } from '../../contract/camera-input';
import type { Cue, ShotContext, Target, ViewportSize } from '../../contract/context';
import type { Fields } from '../../contract/options';
import type { Binding } from '../../contract/options-trait';
import type { ShotOptions } from '../../contract/shot-options';
import { Pose } from '../../contract/shot-pose';
import { isPointLike } from '../../contract/target';
import type { CameraHandle } from '../handle/camera-handle';
import type { Orbit } from '../orbit/orbit';
import type { View } from '../view/view';
import { ActionList, Offset } from './actions';
import { BehaviorList } from './behaviors';
import { ModifierList } from './modifier-list';
import { NamedTargets } from './named-targets';
import type { Part } from './part';
import type { Smoothing } from './smoothing';
import { TargetTracker } from './target';

/** A camera that could be live. It is also the `ctx` that its rig and modifiers receive. */
export class Shot implements ShotContext {
  readonly world: World;
  readonly viewport: ViewportSize;
  readonly input: CameraInput;
  dt = 0;
  time = 0;
  snap = true;
  readonly target = new TargetTracker(this);
  readonly lookAt = new TargetTracker(this);
  readonly namedTargets = new NamedTargets(this);
  readonly targets = this.namedTargets.byName;
  readonly shake = new Offset();

  rig: Part | null = null;
  /** Its rig's working state, if that is an orbit. */
  orbit: Orbit | null = null;
  readonly modifiers = new ModifierList(this);
  readonly behaviors = new BehaviorList(this);
  readonly actions = new ActionList(this);
  smoothing: Smoothing | null = null;
  /** The pose after behaviors. It swaps with `spare` each frame, which keeps the last good one. */
  desired = new Pose();
  spare = new Pose();
  /** Where the stages after `desired` work, if there are any. */
  readonly refined = new Pose();
  /** The finished pose: `desired` or `refined`. */
  pose = this.desired;
  /** Writes the shot's own position, rotation and zoom, before its rig runs. */
  place: ((pose: Pose) => void) | null = null;

  handle: CameraHandle | null = null;
  /** The handle's `enabled`. */
  enabled = true;
  isAlive = true;
  /** The view's frame in which it was last updated. */
  frame = -2;
  /** `snap()` was called. */
  mustSnap = false;
  /** An option changed, so this frame's change of pose is a step and not a ramp. */
  hasStepped = false;
  /** Its rig had `inheritHeading` when last updated, which may be before the rig was removed. */
  handsHeadingBack = false;
  /** Its rig or modifiers read targets of their own. */
  private hasTrackers = false;
  private startTime = NaN;
  private warnings: Set<string> | null = null;

  constructor(
    readonly view: View,
    readonly entity: Entity,
    readonly options: ShotOptions,
    /** What its parts depend on. */
    readonly binding: Binding
  ) {
    this.world = view.runtime.world;
    this.viewport = view.viewport;
    this.input = view.input;
    view.runtime.shots.set(entity, this);
  }

  get name(): string {
    return this.options.name ?? (this === this.view.shot ? 'main' : `shot ${this.entity.id()}`);
  }

  get isLive(): boolean {
    return this.view.live === this;
  }

  /** Its own target, else the view's, else the player. */
  get targetSource(): Target {
    const { shot, player } = this.view;
    const own = this.options.target ?? this.namedTargets.primary;
    return own ?? shot.options.target ?? shot.namedTargets.primary ?? player.find();
  }

  /** True if it reads anything that the app may move during a frame. */
  get followsAnything(): boolean {
    return (
      this.hasTrackers ||
      this.namedTargets.entries.length > 0 ||
      this.modifiers.refresh().late.length > 0 ||
      canMove(this.targetSource, this.target) ||
      canMove(this.options.lookAt, this.lookAt)
    );
  }

  /** Brings the context up to this frame. It may run twice, if something has moved a target. */
  readContext(): void {
    this.dt = this.view.dt;
    this.target.read(this.targetSource);
    if (this.options.lookAt !== undefined || this.lookAt.isPresent) {
      this.lookAt.read(this.options.lookAt);
    }
    this.namedTargets.read();
  }

  /** Runs the shot's clock, which starts at its first update. */
  readTime(): void {
    if (Number.isNaN(this.startTime)) this.startTime = this.view.time;
    this.time = this.view.time - this.startTime;
  }

  noteChanges(changes: Fields): void {
    // Inline callbacks are new in every render, and move nothing.
    for (const key in changes) if (typeof changes[key] !== 'function') this.hasStepped = true;
    this.view.wake();
  }

  /** Applies a change to the shot's own options. */
  changed(changes: Fields): void {
    if ('behaviors' in changes) this.behaviors.declare(this.options.behaviors ?? {});
    this.noteChanges(changes);
  }

  sleep(): void {
    this.rig?.call('sleep');
    if (this.isAlive) for (const part of this.modifiers.refresh().all) part.call('sleep');
  }

  dispose(): void {
    for (const { key } of this.behaviors.entries) this.behaviors.remove(key);
    this.modifiers.giveAllBack();
    this.isAlive = false;
    this.view.runtime.shots.delete(this.entity);
  }

  createTracker(): TargetTracker {
    this.hasTrackers = true;
    return new TargetTracker(this);
  }

  keepAwake(): void {
    this.view.wake();
  }

  setGate(owner: object, isOpen: boolean | null, cue?: Cue): void {
    this.view.director?.roster.setGate(this, owner, isOpen, cue);
  }

  warn(message: string, cause?: unknown): void {
    this.warnings ??= new Set();
    if (this.warnings.has(message)) return;
    this.warnings.add(message);
    console.warn(`koota-camera, shot "${this.name}": ${message}`, ...(cause ? [cause] : []));
  }
}

function canMove(target: Target, tracker: TargetTracker): boolean {
  return target !== undefined && (tracker.isMobile || !isPointLike(target));
}
