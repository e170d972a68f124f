import { Pose } from '../../contract/shot-pose';
import { Offset } from '../pipeline/actions';
import type { Shot } from '../pipeline/shot';
import type { View } from '../view/view';
import { Layer } from './layer';
import { lerpInto } from './mix';

/** Past this many blends at once, the oldest are merged into one held pose. */
const MAX_LAYERS = 8;

const NO_TIME = { dt: 0 };
const noShake = /* @__PURE__ */ new Offset();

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

  /** Seconds until only one shot is on screen. */
  get timeLeft(): number {
    const { layers } = this;
    let left = 0;
    for (let i = layers.length - 1; i > 0; i--) {
      const { tween, direction } = layers[i];
      if (direction > 0) return Math.max(left, tween.duration - tween.elapsed);
      left = Math.max(left, tween.elapsed);
    }
    return left;
  }

  cutTo(shot: Shot): void {
    this.layers = [new Layer(shot)];
  }

  push(layer: Layer): void {
    const { layers } = this;
    if (layers.push(layer) <= MAX_LAYERS) return;
    this.hold(layers.shift()!, this.lowest);
    this.hold(layers[0], this.lowest);
  }

  /** Holds each layer of `shot` at its present pose, so that the shot itself is free to jump. */
  holdShot(shot: Shot): void {
    for (const layer of this.layers) {
      if (layer.shot === shot && !layer.held) this.hold(layer, shot.pose);
    }
  }

  /** Advances each blend, and drops the layers that can no longer be seen. */
  advance(): void {
    const { layers, view } = this;
    for (let i = layers.length - 1; i > 0; i--) {
      const { tween, direction, cue } = layers[i];
      if (!cue || cue.elapsed === undefined) tween.advance(view, direction);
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
      const layer = layers[i];
      const next = layer.update();
      const own = layer.held ? noShake : layer.shot.shake;
      if (i === 0) {
        shake.add(own);
        if (layers.length === 1) return next;
        pose.copy(next);
        continue;
      }
      const weight = (layer.mixer.weight = layer.tween.weight);
      layer.mixer.mix(pose, next, this.view.up);
      if (i === 1 && layers.length >= MAX_LAYERS) this.lowest.copy(pose);
      lerpInto(shake.position, own.position, layer.mixer);
      lerpInto(shake.rotation, own.rotation, layer.mixer);
      shake.fovY += (own.fovY - shake.fovY) * weight;
      shake.zoom += (own.zoom - shake.zoom) * weight;
    }
    return pose;
  }

  /** No blend may lead back to a held layer: the view would stay there. */
  private hold(layer: Layer, pose: Pose): void {
    layer.hold(pose);
    for (const other of this.layers) if (other.previous === layer.shot) other.previous = null;
  }
}
