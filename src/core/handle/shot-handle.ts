import type { Entity, World } from 'koota';
import { EventDispatcher, type Vector3 } from 'three';
import { ACTION, type Action } from '../../contract/action';
import { BEHAVIOR, type Behavior } from '../../contract/behavior';
import { check, TEXT } from '../../contract/check';
import type { Target } from '../../contract/context';
import type { CameraOutputState } from '../../contract/output-traits';
import type { ShakeOptions } from '../../contract/shake-options';
import { TARGET } from '../../contract/target';
import type { Heading } from '../../math/aim';
import { HAS_ENV } from '../../math/has-env';
import { addAction } from '../frame/actions';
import { addBehavior, removeBehavior } from '../frame/behaviors';
import { updateGesture } from '../frame/events';
import { headingOf } from '../frame/heading';
import { lockPointer, unlockPointer } from '../input/pointer-lock';
import type { BoundShot } from '../state/runtime';
import type { CameraEvents } from '../state/status';
import { wake } from '../state/view-queries';
import { stateOf, type CameraState } from './camera-state';
import { addNamedTarget, removeNamedTarget } from './named-targets';
import { warnOfShakeOptions } from './option-mistakes';
import { createShake } from './shake';

const heading: Heading = { yaw: 0, pitch: 0 };
const shots = new WeakMap<ShotHandle, BoundShot>();

/** The shot behind a handle, which is no part of the handle's public face. */
export function boundOf(handle: ShotHandle): BoundShot {
  return shots.get(handle)!;
}

function outputOf({ view, shot }: BoundShot): CameraOutputState {
  return shot === view.shot ? view.output : shot.output;
}

/** The part of a handle that works whatever the shot's rig. */
export class ShotHandle extends EventDispatcher<CameraEvents> {
  /** The view's or shot's entity. */
  readonly entity: Entity;
  /** The world that the entity is in. */
  readonly world: World;

  /** @internal */
  constructor(bound: BoundShot) {
    super();
    shots.set(this, bound);
    this.entity = bound.shot.entity;
    this.world = bound.view.world;
  }

  /** False stops input, as drei's gizmos do. Input needs both this and the prop. Default true. */
  get enabled(): boolean {
    return boundOf(this).shot.enabled;
  }

  set enabled(enabled: boolean) {
    const { view, shot } = boundOf(this);
    shot.enabled = enabled;
    view.devices.haveClaimsChanged = true;
    updateGesture(view);
    wake(view);
  }

  /** The view's direction without shake, in radians: 0 looks down −Z, and left is positive. */
  get yaw(): number {
    const { view } = boundOf(this);
    return headingOf(view, view.live, view.unshaken, heading).yaw;
  }

  /** The view's tilt without shake, in radians: up is positive. */
  get pitch(): number {
    const { view } = boundOf(this);
    return headingOf(view, view.live, view.unshaken, heading).pitch;
  }

  /** The point that the live shot looks at, in world units. It is reused: copy to keep. On a shot's handle, its own. */
  get focus(): Vector3 {
    return outputOf(boundOf(this)).focus;
  }

  /** World units from the camera to `focus`, for depth of field. */
  get focusDistance(): number {
    return outputOf(boundOf(this)).focusDistance;
  }

  /** Skips all easing in the next frame: call it after a teleport. */
  snap(): void {
    const { view, shot } = boundOf(this);
    shot.mustSnap = view.mustStep = true;
    wake(view);
  }

  /** Captures the mouse for the view. Call it from a click or a key; `isPointerLocked` tells the result. */
  lockPointer(): void {
    void lockPointer(boundOf(this).view);
  }

  /** Gives the mouse back, if the view has it. */
  unlockPointer(): void {
    unlockPointer(boundOf(this).view);
  }

  /** Adds a behavior, in place of any with the same key. */
  addBehavior(key: string, behavior: Behavior): void {
    check('addBehavior()', 'key', key, TEXT);
    check('addBehavior()', 'behavior', behavior, BEHAVIOR);
    addBehavior(boundOf(this).shot, key, behavior);
  }

  /** Removes the behavior with this key, if there is one. */
  removeBehavior(key: string): void {
    removeBehavior(boundOf(this).shot, key);
  }

  /** Adds a target for behaviors, and returns its name: `primary`, `target_1`, `target_2`… */
  addTarget(target: Target): string {
    check('addTarget()', 'target', target ?? undefined, TARGET);
    const { view, shot } = boundOf(this);
    wake(view);
    return addNamedTarget(shot, target);
  }

  /** Removes an added target. The others keep their names. */
  removeTarget(target: Target): void {
    const { view, shot } = boundOf(this);
    removeNamedTarget(shot, target);
    wake(view);
  }

  /** Adds an action, and returns a function that cancels it. */
  addAction(action: Action): () => void {
    check('addAction()', 'action', action, ACTION);
    const { view, shot } = boundOf(this);
    return addAction(view, shot, { action, isShake: false });
  }

  /** Shakes the camera, and returns a function that stops it. */
  shake(options: ShakeOptions = {}): () => void {
    const { view, shot } = boundOf(this);
    if (HAS_ENV && process.env.NODE_ENV !== 'production') warnOfShakeOptions(view, options);
    const action = createShake(options ?? {}, view.time, ++view.shakeCount);
    return addAction(view, shot, { action, isShake: true });
  }

  /** A copy of where the pipeline stands. It allocates, so keep it out of frames. */
  getState(): CameraState {
    return stateOf(boundOf(this));
  }
}
