import type { Entity, World } from 'koota';
import { Time, type TimeState } from '../../contract/world-traits';
import { createDevices } from './devices';
import type { Shot } from './shot';
import type { View } from './view';

/** A shot, and all that it is part of. */
export interface BoundShot {
  readonly runtime: Runtime;
  readonly view: View;
  readonly shot: Shot;
  /** Called when the shot has gone. */
  onDispose: (() => void) | null;
}

/** What the systems keep between frames for one world. */
export class Runtime {
  readonly views: View[] = [];
  /** Every shot by its entity, each view's own included. */
  readonly shots = new Map<Entity, BoundShot>();
  readonly devices = createDevices();
  /** The view that the keys go to: null for none, undefined for the first. */
  keyView: View | null | undefined;
  /** The view that the held mouse buttons were pressed on. */
  mouseView: View | null = null;
  /** Follows every button for `isHeld` and `onInput`, which bring it, so other bundles lack it. */
  buttonTracker: { update(): void; endFrame(): void } | null = null;
  /** While true, `updateCamera` leaves the frame's input for others to read, and the caller ends it. */
  keepsInput = false;
  /** The world's `Time`. */
  time: TimeState = Time.schema();
  /** The last frame's length as `updateTime` was given it, which a view's `maxDelta` may allow. */
  wholeDelta = 0;
  /** `performance.now()` at the last `updateTime` that read the clock. */
  clockMs = NaN;
  /** False once the world has been reset or destroyed. */
  isAlive = true;
  /** Traits have been added, replaced or removed since the records last caught up with them. */
  isDirty = true;
  /** Called each time that they have, for the DOM layer. */
  onSync: (() => void) | null = null;
  /** Called when the world is reset or destroyed. */
  onEnd: (() => void) | null = null;
  /** Called with the runtime that follows this one, once a world that was reset is used again. */
  onRestart: ((next: Runtime) => void) | null = null;

  constructor(readonly world: World) {}
}
