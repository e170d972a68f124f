import type { Vector3 } from 'three';
import type { Heading } from '../math/aim';
import type { InputClaims } from './camera-input';
import { check, oneOf, TEXT } from './check';
import type { Eyes, Flight, ShotContext } from './context';
import type { OptionsSpec } from './options';
import { defineOptionsTrait, type OptionsTrait } from './options-trait';
import type { ShotPose } from './shot-pose';
import type { Warp } from './warp';

/** What rigs and modifiers have in common. `State` holds the options; `Memory` is private. */
export interface PartDefinition<State, Memory> extends Omit<OptionsSpec<State>, 'name'> {
  /** A short name. A rig's is the `perspectiveId` in `getState()`. */
  id: string;
  /** The component's name, for errors. Default: `id`. */
  name?: string;
  /** The options that it writes itself as it runs, such as a `yaw`. Snapshots copy them. Default: none. */
  liveOptions?: readonly (keyof State)[];
  /** Makes the working state for one shot, so that a frame need not allocate. */
  memory?(ctx: ShotContext, state: State): Memory;
  /** Runs when options change, with only those that did. */
  changed?(ctx: ShotContext, changes: Partial<State>, state: State, memory: Memory): void;
  /** Says which input it uses, so that the browser's own reaction to it is prevented. */
  claim?(claims: InputClaims, state: State): void;
  /** Turns `ctx.input` into goals while the shot is live and enabled. True if it used any. */
  input?(ctx: ShotContext, state: State, memory: Memory): boolean | void;
  /** Runs when the shot stops being updated: it has blended out, or the view is paused. */
  sleep?(ctx: ShotContext, state: State, memory: Memory): void;
  /** Copies its memory, for `takeSnapshot`. Without it, the part snaps after `applySnapshot`. */
  save?(ctx: ShotContext, state: State, memory: Memory): unknown;
  /** Puts back what `save` gave. It may be given the same value many times. */
  load?(ctx: ShotContext, state: State, memory: Memory, saved: unknown): void;
  /** Moves the places and directions in its memory, for `warpCamera`. Without it, the part snaps. */
  warp?(ctx: ShotContext, state: State, memory: Memory, warp: Warp): void;
  /** Takes what is worth keeping from the memory that it had before React hid its component. */
  resume?(ctx: ShotContext, state: State, memory: Memory, former: Memory): void;
  /** Runs when it is taken off the shot. */
  dispose?(ctx: ShotContext, state: State, memory: Memory): void;
}

/** An orbit that a handle can command. The `memory` of `orbitRig` makes one. */
export interface OfferedOrbit {
  /** The point that it turns about, in world units. */
  readonly focus: Vector3;
}

/** A rig: what places a shot's camera. A shot has at most one. */
export interface RigDefinition<State, Memory> extends PartDefinition<State, Memory> {
  /**
   * Writes the pose, which arrives holding the shot's own position, rotation and lens, and the
   * target as its `pivot`. Set `pose.lookAt` and leave the rotation to have it aimed for you.
   */
  update(ctx: ShotContext, pose: ShotPose, state: State, memory: Memory): void;
  /**
   * Asked of a view's own rig after a frame that changed nothing. True says that `update` would give
   * the same pose again, and that `input` does nothing without input, so that both may be skipped.
   */
  rest?(ctx: ShotContext, state: State, memory: Memory): boolean;
  /** Faces the outgoing shot's way, when either rig's state has `inheritHeading` set. */
  takeHeading?(ctx: ShotContext, heading: Heading, state: State, memory: Memory): void;
  /** The handle's `yaw` and `pitch` while the shot is live, and what it hands on. Default: the camera's. */
  heading?(ctx: ShotContext, state: State, memory: Memory): Heading;
  /** Offers a look direction, as `ctx.eyes`, for controls to turn and to walk along. */
  eyes?(ctx: ShotContext, state: State, memory: Memory): Eyes;
  /** Tells of the flight that it is on, as `ctx.flight`, so that modifiers can see ahead. */
  flight?(ctx: ShotContext, state: State, memory: Memory): Flight | null;
  /** Offers an orbit for the handle's moves: calls `command` with it, and returns the result. */
  withOrbit?<Result>(
    ctx: ShotContext,
    state: State,
    memory: Memory,
    command: (orbit: OfferedOrbit) => Result
  ): Result;
}

export const STAGES = ['aim', 'framing', 'confine', 'collide', 'noise'] as const;

/** Where a modifier runs. Behaviors and smoothing come between `'framing'` and `'confine'`. */
export type Stage = (typeof STAGES)[number];

/** A modifier: what adjusts a shot's pose, or watches it. A shot may have many. */
export interface ModifierDefinition<State, Memory> extends PartDefinition<State, Memory> {
  /** Where `update` runs. Default `'framing'`. */
  stage?: Stage;
  /** On a view, also runs for each shot that has none of its own, with a memory for each. */
  shared?: boolean;
  /** Runs each frame before the live shot is chosen, even on an idle shot. */
  prepare?(ctx: ShotContext, state: State, memory: Memory): void;
  /** Changes the pose. If it moves the camera and does not turn it, `lookAt` stays in view. */
  update?(ctx: ShotContext, pose: ShotPose, state: State, memory: Memory): void;
  /** Changes the view's final pose, after blends and shake: on a view always, else while seen. */
  finish?(ctx: ShotContext, pose: ShotPose, state: State, memory: Memory): void;
}

function definePart<State extends object, Memory>(
  definition: PartDefinition<State, Memory>,
  kind: 'rig' | 'modifier'
): OptionsTrait<State> {
  check(kind === 'rig' ? 'defineRig()' : 'defineModifier()', 'id', definition.id, TEXT);
  const name = definition.name ?? definition.id;
  return defineOptionsTrait({ ...definition, name }, kind);
}

/** Makes the trait for a new kind of rig. Add it to a shot's entity, or pass it to `useShotPart`. */
export function defineRig<State extends object, Memory = undefined>(
  definition: RigDefinition<State, Memory>
): OptionsTrait<State> {
  return definePart(definition, 'rig');
}

/** Makes the trait for a new kind of modifier, to use as a rig's is used. */
export function defineModifier<State extends object, Memory = undefined>(
  definition: ModifierDefinition<State, Memory>
): OptionsTrait<State> {
  check('defineModifier()', 'stage', definition.stage ?? 'framing', oneOf(...STAGES));
  return definePart(definition, 'modifier');
}
