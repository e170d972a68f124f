import { Vector3 } from 'three';
import type { BlendOptions } from '../../contract/blend-options';
import type { Cue } from '../../contract/context';
import { Pose } from '../../contract/shot-pose';
import { createTween, seekTween } from '../../math/easing';
import type { BlendStack, Layer } from '../state/blend';
import { createOffset } from '../state/offset';
import type { Shot } from '../state/shot';
import type { View } from '../state/view';
import { wake } from '../state/view-queries';
import { addOffset } from './actions';
import { createMix, mixPoses } from './mix';
import { givenTargetOf, readTarget } from './read-targets';
import { stepShot } from './step-shot';

/** Past this many blends at once, the oldest are merged into one held pose. */
const MAX_LAYERS = 8;

const travel = /* @__PURE__ */ new Vector3();
const noShake = /* @__PURE__ */ createOffset();

export function createLayer(
  shot: Shot,
  origin: Shot | null = null,
  { duration = 0, ease, path = 'auto' }: BlendOptions = {},
  cue: Cue | null = null
): Layer {
  return {
    shot,
    origin,
    tween: createTween(duration, ease),
    direction: 1,
    mix: createMix(path === 'auto'),
    held: null,
    cue,
    speed: 0,
    lastPosition: new Vector3(),
  };
}

export function cutTo(stack: BlendStack, shot: Shot): void {
  stack.layers = [createLayer(shot)];
}

export function pushLayer(stack: BlendStack, layer: Layer): void {
  const { layers, lowest } = stack;
  if (layers.push(layer) <= MAX_LAYERS) return;
  holdLayer(stack, layers.shift()!, lowest);
  holdLayer(stack, layers[0], lowest);
}

/** Holds a layer at `pose`. No blend may then lead back to it: the view would stay there. */
export function holdLayer({ layers }: BlendStack, layer: Layer, pose: Pose): void {
  layer.held = new Pose().copy(pose);
  for (const other of layers) if (other.origin === layer.shot) other.origin = null;
}

/** Advances the blends, updates each shot on screen, and mixes them into `work` and `shake`. */
export function blendLayers(view: View): void {
  const { stack, work, shake } = view;
  if (stack.layers.length > 1) {
    if (view.shot.mustSnap) cutTo(stack, view.live);
    else advanceLayers(stack.layers, view.dt);
    // Whoever keeps a blend's time also asks for its frames.
    if (stack.layers.at(-1)!.cue?.elapsed === undefined) wake(view);
  }
  const { layers } = stack;
  for (let i = 0; i < layers.length; i++) {
    const layer = layers[i];
    const next = stepLayer(view, layer);
    const own = layer.held ? noShake : layer.shot.shake;
    if (i === 0) {
      work.copy(next);
      addOffset(shake, own);
      continue;
    }
    const { weight } = layer.tween;
    mixPoses(layer.mix, work, next, weight, view.up);
    if (i === 1 && layers.length >= MAX_LAYERS) stack.lowest.copy(work);
    shake.position.lerp(own.position, weight);
    shake.rotation.lerp(own.rotation, weight);
    shake.fovY += (own.fovY - shake.fovY) * weight;
    shake.zoom += (own.zoom - shake.zoom) * weight;
  }
}

/** Advances each blend, and drops the layers that can no longer be seen. */
function advanceLayers(layers: Layer[], dt: number): void {
  for (let i = layers.length - 1; i > 0; i--) {
    const { tween, direction, cue } = layers[i];
    seekTween(tween, cue?.elapsed ?? tween.elapsed + dt * direction);
    if (direction < 0 && tween.elapsed === 0) layers.splice(i, 1);
    else if (direction > 0 && tween.elapsed === tween.duration) return void layers.splice(0, i);
  }
}

/** Runs the shot's frame, and returns the layer's pose. */
function stepLayer(view: View, layer: Layer): Pose {
  const { shot } = layer;
  const { target } = shot;
  if (!shot.isAlive) layer.held ??= new Pose().copy(shot.pose);
  if (layer.held) return carryHeld(view, layer, layer.held);
  const { position } = stepShot(view, shot);
  const followed = target.position.distanceTo(target.previous);
  if (view.dt > 0)
    layer.speed = Math.min(followed, position.distanceTo(layer.lastPosition)) / view.dt;
  layer.lastPosition.copy(position);
  return shot.pose;
}

/** A held pose keeps up with its target, but no faster than it went, so a teleport is no jump. */
function carryHeld(view: View, { shot, speed }: Layer, held: Pose): Pose {
  if (speed === 0) return held;
  const { target } = shot;
  readTarget(view, shot, target, givenTargetOf(view, shot));
  travel.subVectors(target.position, target.previous).clampLength(0, speed * view.dt);
  held.position.add(travel);
  held.lookAt?.add(travel);
  held.pivot?.add(travel);
  return held;
}
