import type { Entity, World } from 'koota';
import { EventDispatcher } from 'three';
import { ACTION, type Action } from '../../contract/action';
import { BEHAVIOR, type Behavior } from '../../contract/behavior';
import { check, TEXT } from '../../contract/check';
import type { Target } from '../../contract/context';
import type { ShakeOptions } from '../../contract/shake-options';
import { TARGET } from '../../contract/target';
import { readHeading, type Heading } from '../../math/aim';
import { lockPointer, unlockPointer } from '../input/pointer-lock';
import type { Shot } from '../pipeline/shot';
import { updateGesture } from '../view/events';
import { stateOf, type CameraState } from './camera-state';
import { createShake } from './shake';

/** The events that a handle dispatches, in three.js's manner. */
export interface CameraEvents {
  /** A gesture began. */
  start: object;
  /** The camera moved. */
  change: object;
  /** A gesture ended. */
  end: object;
  /** Motion ceased. */
  rest: object;
}

const heading: Heading = { yaw: 0, pitch: 0 };
const shots = new WeakMap<ShotHandle, Shot>();

/** The shot behind a handle, which is no part of the handle's public face. */
export function shotOf(handle: ShotHandle): Shot {
  return shots.get(handle)!;
}

/** The part of a handle that works whatever the shot's rig. */
export class ShotHandle extends EventDispatcher<CameraEvents> {
  /** The view's or shot's entity. */
  readonly entity: Entity;
  /** The world that the entity is in. */
  readonly world: World;

  /** @internal */
  constructor(shot: Shot) {
    super();
    shots.set(this, shot);
    this.entity = shot.entity;
    this.world = shot.world;
  }

  /** False stops input, as drei's gizmos do. Input needs both this and the prop. Default true. */
  get enabled(): boolean {
    return shotOf(this).enabled;
  }

  set enabled(enabled: boolean) {
    const shot = shotOf(this);
    shot.enabled = enabled;
    updateGesture(shot.view);
    shot.view.wake();
  }

  /** The view's direction without shake, in radians: 0 looks down −Z, and left is positive. */
  get yaw(): number {
    const { view } = shotOf(this);
    return readHeading(view.steadyRotation, view.upRotation, heading).yaw;
  }

  /** The view's tilt without shake, in radians: up is positive. */
  get pitch(): number {
    const { view } = shotOf(this);
    return readHeading(view.steadyRotation, view.upRotation, heading).pitch;
  }

  /** Skips all easing in the next frame: call it after a teleport. */
  snap(): void {
    const shot = shotOf(this);
    shot.mustSnap = shot.view.mustStep = true;
    shot.view.wake();
  }

  /** Captures the mouse for the view. Call it from a click or a key; `isPointerLocked` tells the result. */
  lockPointer(): void {
    void lockPointer(shotOf(this).view);
  }

  /** Gives the mouse back, if the view has it. */
  unlockPointer(): void {
    unlockPointer(shotOf(this).view);
  }

  /** Adds a behavior, in place of any with the same key. */
  addBehavior(key: string, behavior: Behavior): void {
    check('addBehavior()', 'key', key, TEXT);
    check('addBehavior()', 'behavior', behavior, BEHAVIOR);
    shotOf(this).behaviors.add(key, behavior);
  }

  /** Removes the behavior with this key, if there is one. */
  removeBehavior(key: string): void {
    shotOf(this).behaviors.remove(key);
  }

  /** Adds a target for behaviors, and returns its name: `primary`, `target_1`, `target_2`… */
  addTarget(target: Target): string {
    check('addTarget()', 'target', target ?? undefined, TARGET);
    const shot = shotOf(this);
    shot.view.wake();
    return shot.namedTargets.add(target);
  }

  /** Removes an added target. The others keep their names. */
  removeTarget(target: Target): void {
    const shot = shotOf(this);
    shot.namedTargets.remove(target);
    shot.view.wake();
  }

  /** Adds an action, and returns a function that cancels it. */
  addAction(action: Action): () => void {
    check('addAction()', 'action', action, ACTION);
    return shotOf(this).actions.add(action);
  }

  /** Shakes the camera, and returns a function that stops it. */
  shake(options: ShakeOptions = {}): () => void {
    const { actions, view } = shotOf(this);
    return actions.add(createShake(options, view.time));
  }

  /** A copy of where the pipeline stands. It allocates, so keep it out of frames. */
  getState(): CameraState {
    return stateOf(shotOf(this));
  }
}
