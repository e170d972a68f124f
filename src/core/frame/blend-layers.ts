import { Vector3 } from 'three';
import type { BlendOptions } from '../../contract/blend-options';
import type { Cue } from '../../contract/context';
import { Pose } from '../../contract/shot-pose';
import { blendTimeLeft, type BlendStack, type Layer } from '../state/blend';
import { createOffset } from '../state/offset';
import type { Shot } from '../state/shot';
import type { View } from '../state/view';
import { wake } from '../state/view-queries';
import { addOffset } from './actions';
import { advancePace, createPace } from './blend-pace';
import { advanceWay } from './blend-way';
import { carryHeld, closeWayBack, holdLayer } from './hold-layer';
import { createMix, findSubject, mixPoses } from './mix';
import { createTrail, extendTrail } from './pose-trail';
import { shareLook } from './share-look';
import { stepShot } from './step-shot';

/** Past this many blends at once, the oldest are merged into one held pose. */
const MAX_LAYERS = 8;

const noShake = /* @__PURE__ */ createOffset();
const began = /* @__PURE__ */ new Pose();
const step = /* @__PURE__ */ new Vector3();

export function createLayer(
  shot: Shot,
  origin: Shot | null = null,
  blend: BlendOptions = {},
  cue: Cue | null = null
): Layer {
  return {
    shot,
    rig: shot.rig,
    origin,
    pace: createPace(blend.duration ?? 0, blend.ease),
    mix: createMix(blend),
    held: null,
    cue,
    look: null,
    trail: createTrail(),
    mixedTrail: createTrail(),
    targetVelocity: new Vector3(),
    targetPosition: new Vector3(),
  };
}

export function cutTo(stack: BlendStack, shot: Shot): void {
  stack.layers = [createLayer(shot)];
  stack.running = null;
}

export function pushLayer(view: View, layer: Layer): void {
  const { layers } = view.stack;
  if (layers.push(layer) <= MAX_LAYERS) return;
  closeWayBack(view, layers.shift()!);
  holdLayer(view, layers[0], layers[0].mixedTrail);
}

/** Advances the blends, updates each shot on screen, and mixes them into `work` and `shake`. */
export function blendLayers(view: View): void {
  const { stack, work, shake } = view;
  if (stack.layers.length > 1) advanceLayers(view);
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
    const { weight } = layer.pace;
    if (layer.look) shareLook(view, layer.look, work, next);
    if (layer.mix.subject === null) settleSubject(view, i, next);
    mixPoses(view, layer.mix, work, next, weight);
    extendTrail(layer.mixedTrail, work, view.realDt);
    shake.position.lerp(own.position, weight);
    shake.rotation.lerp(own.rotation, weight);
    shake.fovY += (own.fovY - shake.fovY) * weight;
    shake.zoom += (own.zoom - shake.zoom) * weight;
  }
  stack.mixed.copy(work);
  stack.running?.to.copy(view.live.pose);
  for (let i = 0; i < view.warmShots.length; i++) stepShot(view, view.warmShots[i]);
}

/** Judges a new blend by where its ends were as it began, so that its first frame's length has no say. */
function settleSubject(view: View, index: number, next: Pose): void {
  const { layers, mixed } = view.stack;
  const { mix, shot, held } = layers[index];
  const { target, lookAt } = shot;
  const below = layers[index - 1];
  const wasShown = below.held || below.trail.count > 1;
  began.copy(next);
  if (!held && began.pivot) {
    step.subVectors(target.position, target.previous);
    for (const point of [began.position, began.pivot, began.lookAt]) point?.sub(step);
  }
  if (!held && lookAt.isPresent) began.lookAt?.copy(lookAt.previous);
  findSubject(view, mix, wasShown ? mixed : view.work, began, index > 1 ? below.mix : undefined);
}

/** Advances each blend, and drops the layers that can no longer be seen. */
function advanceLayers(view: View): void {
  const { stack } = view;
  if (view.shot.mustSnap) cutTo(stack, view.live);
  const { layers, running } = stack;
  for (let i = layers.length - 1; i > 0; i--) {
    const { pace, cue } = layers[i];
    if (!advancePace(pace, view.realDt, cue?.elapsed)) continue;
    if (pace.goal === 0) layers.splice(i, 1);
    else {
      layers.splice(0, i);
      break;
    }
  }
  // Whoever keeps a blend's time also asks for its frames.
  if (layers.at(-1)!.cue?.elapsed === undefined) wake(view);
  if (layers.length === 1) stack.running = null;
  else if (running) {
    running.timeLeft = blendTimeLeft(stack);
    running.progress = 1 - running.timeLeft / stack.duration;
    advanceWay(stack);
  }
}

/** Runs the shot's frame, and returns the layer's pose. */
function stepLayer(view: View, layer: Layer): Pose {
  const { shot, held } = layer;
  if (held) return carryHeld(view, layer, held);
  const { position, previous } = shot.target;
  extendTrail(layer.trail, stepShot(view, shot), view.realDt);
  if (view.realDt > 0)
    layer.targetVelocity.subVectors(position, previous).divideScalar(view.realDt);
  layer.targetPosition.copy(position);
  return shot.pose;
}
