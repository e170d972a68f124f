import type { BlendOptions } from '../../contract/blend-options';
import type { Cue } from '../../contract/context';
import { blendTimeLeft } from '../state/blend';
import { reportPart } from '../state/part';
import type { Shot } from '../state/shot';
import type { View } from '../state/view';
import { isMotionReduced, nameOf } from '../state/view-queries';
import { createLayer, cutTo, holdLayer, pushLayer } from './blend-layers';
import { headingOf } from './heading';
import { bestShot } from './rank-shots';
import { shotOf } from './shot-context';

const DEFAULT_DURATION = 0.6;

/** Makes the best shot live, and starts the blend to it. It looks only after a change. */
export function chooseShot(view: View): void {
  const { stack, cues } = view;
  if (stack.layers.length === 0) cutTo(stack, view.live);
  if (!view.mustChoose) return;
  const to = bestShot(view);
  const cue = cues.get(to);
  view.mustChoose = false;
  cues.clear();
  const cuedFrom = cue?.from && shotOf(cue.from);
  if (to === view.live && cuedFrom === undefined) return;

  const from = cuedFrom ?? view.live;
  const isSwitch = to !== view.live;
  view.live = to;
  // Only the cue that made a shot live may hold its blend back.
  for (const layer of stack.layers) layer.cue = null;
  if (cuedFrom) cutTo(stack, cuedFrom);
  else if (!view.hasPose) return cutTo(stack, to);

  const blend = blendBetween(view, from, to, cue);
  const isCut = cuedFrom === null || !blend.duration || (isMotionReduced(view) && !blend.essential);
  if (isCut) {
    handOver(view, from, to);
    cutTo(stack, to);
  } else startBlend(view, from, to, blend, cue);
  stack.duration = blendTimeLeft(stack);
  stack.event = { from: nameOf(view, from), to: nameOf(view, to) };
  if (isSwitch && view.hasPose) stack.news = isCut ? 'onCut' : 'onBlendStart';
}

function startBlend(view: View, from: Shot, to: Shot, blend: BlendOptions, cue?: Cue): void {
  const { stack } = view;
  const top = stack.layers.at(-1)!;
  const { elapsed, duration } = top.tween;
  const isReturn =
    !cue && stack.layers.length > 1 && (top.direction > 0 ? top.origin : top.shot) === to;
  const hasTurned = handOver(view, from, to);
  if (isReturn && !hasTurned && (top.direction > 0 || !top.held)) {
    top.direction = top.direction > 0 ? -1 : 1;
    return;
  }
  if (isReturn && stack.layers.length === 2) {
    // The way back takes the time spent, and longer if it now ends facing another way.
    const turn = hasTurned ? Math.min(from.pose.rotation.angleTo(to.pose.rotation), 1) : 0;
    const spent = top.direction > 0 ? elapsed : duration - elapsed;
    blend.duration = Math.max(spent, blend.duration! * turn);
  }
  pushLayer(stack, createLayer(to, from, blend, cue));
}

/** Turns `to` the way that `from` faces, if either asks for that. True if it did. */
function handOver(view: View, from: Shot, to: Shot): boolean {
  const { rig } = to;
  const inherits =
    rig?.options.inheritHeading || (from.rig?.options.inheritHeading ?? from.handsHeadingBack);
  if (!rig?.definition.takeHeading || !inherits || from.frame < 0 || from === to) return false;
  const heading = headingOf(view, from, from.pose.rotation, { yaw: 0, pitch: 0 });
  // Where the shot is still on screen it is held, so that the shot itself is free to jump.
  for (const layer of view.stack.layers) {
    if (layer.shot === to && !layer.held) holdLayer(view.stack, layer, to.pose);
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
    essential: pick('essential'),
  };
}
