import type { BlendOptions } from '../../contract/blend-options';
import type { Cue } from '../../contract/context';
import { blendTimeLeft } from '../state/blend';
import { reportPart } from '../state/part';
import type { Shot } from '../state/shot';
import type { View } from '../state/view';
import { isMotionReduced, nameOf } from '../state/view-queries';
import { createLayer, cutTo, pushLayer } from './blend-layers';
import { reversePace, startFromRest, timeToTurnBack } from './blend-pace';
import { describeBlend } from './blend-way';
import { freezeLayer, holdLayer } from './hold-layer';
import { bestShot } from './rank-shots';
import { createSharedLook, headingToHandOn } from './share-look';
import { shotOf } from './shot-context';

const DEFAULT_DURATION = 0.6;

/** Makes the best shot live, and starts the blend to it. It looks only after a change. */
export function chooseShot(view: View): void {
  const { stack, cues, live } = view;
  if (stack.layers.length === 0) cutTo(stack, live);
  const hasNewRig = holdChangedShots(view);
  if (!view.mustChoose && !hasNewRig) return;
  const to = bestShot(view);
  const cue = cues.get(to);
  view.mustChoose = false;
  view.warmShots = [...view.shots].filter(({ options }) => options.keepWarm);
  cues.clear();
  const cuedFrom = cue?.from && shotOf(cue.from);
  const isSwitch = to !== live;
  const isChange = isSwitch || hasNewRig || cuedFrom !== undefined;
  // Only the cue that made a shot live may hold its blend back.
  if (isChange || cue) for (const layer of stack.layers) layer.cue = null;
  if (!isChange) return;

  const from = cuedFrom ?? live;
  view.live = to;
  if (cuedFrom) cutTo(stack, cuedFrom);
  else if (!view.hasPose) return cutTo(stack, to);

  const blend = blendBetween(view, from, to, cue);
  const isCut = cuedFrom === null || !blend.duration || (isMotionReduced(view) && !blend.essential);
  if (isCut) {
    handOver(view, from, to);
    cutTo(stack, to);
  } else {
    startBlend(view, from, to, blend, cue);
    stack.running = describeBlend(view, blend);
  }
  stack.duration = blendTimeLeft(stack);
  stack.event = { from: nameOf(view, from), to: nameOf(view, to) };
  if (isSwitch && view.hasPose) stack.news = isCut ? 'onCut' : 'onBlendStart';
  else if (hasNewRig && !isCut) stack.news = 'onBlendStart';
}

/** Holds each shot on screen that has gone, or has another rig. True if the live one has. */
function holdChangedShots(view: View): boolean {
  const { layers } = view.stack;
  let hasNewRig = false;
  for (let i = 0; i < layers.length; i++) {
    const { shot, rig, held } = layers[i];
    if (held || (shot.isAlive && shot.rig === rig)) continue;
    holdLayer(view, layers[i]);
    hasNewRig ||= shot === view.live;
  }
  return hasNewRig;
}

function startBlend(view: View, from: Shot, to: Shot, blend: BlendOptions, cue?: Cue): void {
  const { stack } = view;
  const { layers } = stack;
  const top = layers.at(-1)!;
  const isComing = top.pace.goal === 1;
  const isReturn = !cue && layers.length > 1 && (isComing ? top.origin : top.shot) === to;
  if (blend.freeze)
    for (const layer of layers) if (layer.shot !== to || from === to) freezeLayer(view, layer);
  const hasTurned = handOver(view, from, to);
  if (isReturn && !hasTurned && (isComing || !top.held)) return reversePace(top.pace);
  if (isReturn && layers.length === 2) {
    // The way back takes the time spent, and longer if it now ends facing another way.
    const turn = hasTurned ? Math.min(from.pose.rotation.angleTo(to.pose.rotation), 1) : 0;
    blend.duration = Math.max(timeToTurnBack(top.pace), blend.duration! * turn);
  }
  const hasWayBack = layers.some(({ shot, held }) => shot === from && !held);
  const layer = createLayer(to, hasWayBack ? from : null, blend, cue);
  // A cue comes in the frame in which the blend before it ends, and does not interrupt that one.
  if (blendTimeLeft(stack) > (cue ? view.realDt + 1e-9 : 0)) startFromRest(layer.pace);
  if (hasTurned) layer.look = createSharedLook();
  pushLayer(view, layer);
}

/** Turns `to` the way that `from` faces, if either asks for that. True if it did. */
function handOver(view: View, from: Shot, to: Shot): boolean {
  const { rig } = to;
  const inherits =
    rig?.options.inheritHeading || (from.rig?.options.inheritHeading ?? from.handsHeadingBack);
  if (!rig?.definition.takeHeading || !inherits || from.frame < 0 || from === to) return false;
  const heading = headingToHandOn(view, from);
  // Where the shot is still on screen it is held, so that the shot itself is free to jump.
  for (const layer of view.stack.layers) {
    if (layer.shot === to && !layer.held) holdLayer(view, layer);
  }
  try {
    rig.definition.takeHeading(rig.ctx, heading, rig.options, rig.memory);
  } catch (error) {
    reportPart(rig, error);
  }
  to.mustSnap ||= to !== view.shot && to.frame === view.frame - 1;
  return true;
}

/** Each field comes from the first that gives it: a cue, from and to, to, from, the shot, the view. */
export function blendBetween(view: View, from: Shot, to: Shot, cue?: Cue): BlendOptions {
  const { blends = [], blend } = view.options;
  const rule = (fromName?: string, toName?: string): BlendOptions | undefined =>
    blends.find((other) => other.from === fromName && other.to === toName);
  const sources = [
    cue?.blend,
    rule(nameOf(view, from), nameOf(view, to)),
    rule(undefined, nameOf(view, to)),
    rule(nameOf(view, from)),
    to.options.blend,
    blend,
    rule(),
  ];
  const pick = <Key extends keyof BlendOptions>(key: Key): BlendOptions[Key] =>
    sources.find((source) => source?.[key] !== undefined)?.[key];
  return {
    duration: pick('duration') ?? DEFAULT_DURATION,
    ease: pick('ease'),
    path: pick('path'),
    aim: pick('aim'),
    freeze: pick('freeze'),
    essential: pick('essential'),
  };
}
