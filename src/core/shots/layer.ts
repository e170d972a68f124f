import { Vector3 } from 'three';
import type { BlendOptions } from '../../contract/blend-options';
import type { Cue } from '../../contract/context';
import { Pose } from '../../contract/shot-pose';
import { Tween } from '../../math/easing';
import { lengthOf, scale } from '../../math/unboxed';
import type { Shot } from '../pipeline/shot';
import { updateShot } from '../pipeline/update-shot';
import { noteAwake } from '../view/step-view';
import { Mixer } from './mix';

const travel = /* @__PURE__ */ new Vector3();

/** One shot fading in over all the layers below it. */
export class Layer {
  readonly tween: Tween;
  readonly mixer: Mixer;
  direction: 1 | -1 = 1;
  /** Takes the shot's place once the shot has gone or must be free to jump. */
  held: Pose | null = null;
  cue: Cue | null = null;
  /** Units a second at which the shot last moved along with its target. */
  speed = 0;
  private readonly lastPosition = new Vector3();

  constructor(
    readonly shot: Shot,
    /** The shot that was live before, which reversing this layer leads back to. */
    public previous: Shot | null = null,
    { duration = 0, ease = 'easeInOut', path = 'auto' }: BlendOptions = {}
  ) {
    this.tween = new Tween(duration, ease);
    this.mixer = new Mixer(path === 'auto');
  }

  hold(pose: Pose): void {
    this.held = new Pose().copy(pose);
  }

  /** Runs the shot's frame, and returns the layer's pose. */
  update(): Pose {
    const { shot } = this;
    if (!shot.isAlive && !this.held) this.hold(shot.pose);
    if (this.held) return this.carry(this.held);
    updateShot(shot);
    noteAwake(shot);
    const { pose, target, dt } = shot;
    const { x, y, z } = travel.subVectors(target.position, target.previous);
    const own = travel.subVectors(pose.position, this.lastPosition);
    const squared = Math.min(x * x + y * y + z * z, own.x * own.x + own.y * own.y + own.z * own.z);
    if (dt > 0) this.speed = Math.sqrt(squared) / dt;
    this.lastPosition.copy(pose.position);
    return pose;
  }

  /** A held pose keeps up with its target, but no faster than it went, so a teleport is no jump. */
  private carry(held: Pose): Pose {
    if (this.speed === 0) return held;
    const { target, targetSource, view } = this.shot;
    target.read(targetSource);
    travel.subVectors(target.position, target.previous);
    const share = (this.speed * view.dt) / lengthOf(travel);
    if (share < 1) scale(travel, share);
    held.position.add(travel);
    held.lookAt?.add(travel);
    held.pivot?.add(travel);
    return held;
  }
}
