import { Tween } from '../../math/easing';
import { Offset } from '../pipeline/actions';
import type { Cue } from '../pipeline/context';
import type { Shot } from '../pipeline/shot';
import type { BlendOptions } from '../pipeline/shot-options';
import { Pose } from '../pipeline/shot-pose';
import { updateShot } from '../pipeline/update-shot';
import { noteAwake } from '../view/step-view';
import type { View } from '../view/view';
import { Mixer } from './mix';

/** Past this many blends at once, the oldest are merged into one still pose. */
const MAX_LAYERS = 8;

/** One shot fading in over all the layers below it. */
export class Layer {
  readonly tween: Tween;
  readonly mixer: Mixer;
  direction: 1 | -1 = 1;
  /** Takes the shot's place once the layer is frozen. */
  still: Pose | null = null;
  cue: Cue | null = null;

  constructor(
    readonly shot: Shot,
    /** The shot that was live before, which reversing this layer leads back to. */
    public previous: Shot | null = null,
    { duration = 0, ease = 'easeInOut', path = 'auto' }: BlendOptions = {}
  ) {
    this.tween = new Tween(duration, ease);
    this.mixer = new Mixer(path === 'auto');
  }
}

const NO_TIME = { dt: 0 };
const noShake = new Offset();

/** The shots that are on screen. An interrupted blend runs on below the new one, so nothing jumps. */
export class BlendStack {
  layers: Layer[];
  private readonly pose = new Pose();
  /** The blend of the two lowest layers, kept for when they must be merged. */
  private readonly lowest = new Pose();

  constructor(private readonly view: View) {
    this.layers = [new Layer(view.live)];
  }

  get top(): Layer {
    return this.layers[this.layers.length - 1];
  }

  cutTo(shot: Shot): void {
    this.layers = [new Layer(shot)];
  }

  push(layer: Layer): void {
    const { layers } = this;
    if (layers.length >= MAX_LAYERS) {
      this.freeze(layers.shift()!, this.lowest);
      this.freeze(layers[0], this.lowest);
    }
    layers.push(layer);
  }

  /** Holds each layer of `shot` at its present pose, so that the shot itself is free to jump. */
  freezeShot(shot: Shot): void {
    for (const layer of this.layers) {
      if (layer.shot === shot && !layer.still) this.freeze(layer, shot.pose);
    }
  }

  /** Advances each blend, and drops the layers that can no longer be seen. */
  advance(): void {
    const { layers, view } = this;
    for (let i = layers.length - 1; i > 0; i--) {
      const { tween, direction, cue } = layers[i];
      if (cue?.elapsed === undefined) tween.advance(view, direction);
      else {
        tween.elapsed = cue.elapsed;
        tween.advance(NO_TIME);
      }
      if (direction < 0 && tween.elapsed === 0) layers.splice(i, 1);
      else if (direction > 0 && tween.elapsed === tween.duration) {
        layers.splice(0, i);
        return;
      }
    }
  }

  /** Updates each shot and blends them. Their shake is blended into `shake`. */
  compose(shake: Offset): Pose {
    const { layers, pose } = this;
    for (let i = 0; i < layers.length; i++) {
      const { shot, still, tween, mixer } = layers[i];
      const isRunning = shot.isAlive && !still;
      if (isRunning) {
        updateShot(shot);
        noteAwake(shot);
      }
      const own = isRunning ? shot.shake : noShake;
      if (i === 0) {
        shake.add(own);
        if (layers.length === 1) return still ?? shot.pose;
        pose.copy(still ?? shot.pose);
        continue;
      }
      const weight = (mixer.weight = tween.weight);
      mixer.mix(pose, still ?? shot.pose, this.view.up);
      if (i === 1) this.lowest.copy(pose);
      shake.position.lerp(own.position, weight);
      shake.rotation.lerp(own.rotation, weight);
      shake.fovY += (own.fovY - shake.fovY) * weight;
      shake.zoom += (own.zoom - shake.zoom) * weight;
    }
    return pose;
  }

  private freeze(layer: Layer, pose: Pose): void {
    layer.still = new Pose().copy(pose);
    for (const other of this.layers) if (other.previous === layer.shot) other.previous = null;
  }
}
