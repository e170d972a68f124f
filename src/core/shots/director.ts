import type { BlendOptions } from '../../contract/blend-options';
import type { Cue } from '../../contract/context';
import type { Pose } from '../../contract/shot-pose';
import type { BlendEvent } from '../../contract/view-options';
import { readHeading } from '../../math/aim';
import type { BlendState } from '../handle/camera-state';
import type { Offset } from '../pipeline/actions';
import type { Shot } from '../pipeline/shot';
import { runModifiers } from '../pipeline/stage';
import { callBack, setStatus } from '../view/events';
import type { View } from '../view/view';
import { BlendStack } from './blend-stack';
import { Layer } from './layer';
import { Roster } from './roster';

const DEFAULT_DURATION = 0.6;

/** Chooses a view's live shot, and blends from one to the next. */
export class Director {
  readonly roster = new Roster();
  readonly stack: BlendStack;
  /** The latest change of shot. */
  private event: BlendEvent = { from: '', to: '' };
  /** Seconds that its blend takes. */
  private span = 0;
  private news: 'onBlendStart' | 'onCut' | null = null;
  private announced: Shot | null;

  constructor(private readonly view: View) {
    this.stack = new BlendStack(view);
    this.announced = view.hasPose ? view.live : null;
  }

  /** True if any shot that may be seen in this frame reads something that moves. */
  get followsAnything(): boolean {
    const { layers } = this.stack;
    if (this.roster.isDirty) return true;
    for (let i = 0; i < layers.length; i++) if (layers[i].shot.followsAnything) return true;
    return false;
  }

  /** True while the view's own shot alone is on screen, and no other has asked to be. */
  get isIdle(): boolean {
    const { view, stack } = this;
    const isAlone = stack.layers.length === 1 && !stack.top.held;
    return isAlone && view.live === view.shot && !this.roster.isDirty && !view.preparers.length;
  }

  /** The view's pose before shake, which is left in `shake`. */
  compose(shake: Offset): Pose {
    const { view, stack } = this;
    if (this.roster.isDirty) this.choose();
    if (stack.layers.length > 1) {
      if (view.shot.mustSnap) stack.cutTo(view.live);
      else stack.advance();
      const { cue } = stack.top;
      if (!cue || cue.elapsed === undefined) view.wake();
    }
    return stack.compose(shake);
  }

  /** Gives the modifiers of the shots on screen their say in the final pose. */
  finish(pose: Pose): void {
    const { layers } = this.stack;
    for (let i = 0; i < layers.length; i++) {
      const { shot } = layers[i];
      let isRepeat = shot === this.view.shot || shot.frame !== this.view.frame;
      for (let below = 0; below < i; below++) isRepeat ||= layers[below].shot === shot;
      if (!isRepeat) runModifiers(shot.modifiers.finishers, 'finish', pose);
    }
  }

  /** Tells the app what this frame changed. */
  announce(): void {
    const { view, event, news } = this;
    const { live, shot, options } = view;
    const isBlending = this.stack.layers.length > 1;
    const hasArrived = !isBlending && news !== 'onCut' && (view.status.isBlending || news !== null);
    this.news = null;
    if (isBlending !== view.status.isBlending) setStatus(view, 'isBlending', isBlending);
    if (live !== this.announced) {
      this.announced = live;
      setStatus(view, 'liveShot', live.name);
      // The new shot may want other things of the page, such as its own `touch-action`.
      view.runtime.isDirty = true;
      callBack(live, 'onLive', live.options.onLive);
    }
    if (news) callBack(shot, news, options[news], event);
    if (hasArrived) callBack(shot, 'onBlendEnd', options.onBlendEnd, event);
  }

  describeBlend(): BlendState | null {
    const { layers, timeLeft } = this.stack;
    return layers.length > 1 ? { ...this.event, progress: 1 - timeLeft / this.span } : null;
  }

  findShot(name: string): Shot | undefined {
    for (const shot of this.roster.shots) if (shot.options.name === name) return shot;
    return undefined;
  }

  private choose(): void {
    const { view, roster, stack } = this;
    const to = roster.best() ?? view.shot;
    const cue = roster.cues.get(to);
    roster.isDirty = false;
    roster.cues.clear();
    const cuedFrom = cue?.from as Shot | null | undefined;
    if (to === view.live && cuedFrom === undefined) return;

    const from = cuedFrom ?? view.live;
    const isSwitch = to !== view.live;
    view.live = to;
    // Only the cue that made a shot live may hold its blend back.
    for (const layer of stack.layers) layer.cue = null;
    if (cuedFrom) stack.cutTo(cuedFrom);
    else if (!view.hasPose) return stack.cutTo(to);

    const blend = this.blendBetween(from, to, cue);
    const isCut = cuedFrom === null || !blend.duration || (view.reducedMotion && !blend.essential);
    if (isCut) {
      this.handOver(from, to);
      stack.cutTo(to);
    } else this.blend(from, to, blend, cue);
    this.span = stack.timeLeft;
    this.event = { from: from.name, to: to.name };
    if (isSwitch && view.hasPose) this.news = isCut ? 'onCut' : 'onBlendStart';
  }

  private blend(from: Shot, to: Shot, blend: BlendOptions, cue: Cue | undefined): void {
    const { stack } = this;
    const { top } = stack;
    const { elapsed, duration } = top.tween;
    const isReturn =
      !cue && stack.layers.length > 1 && (top.direction > 0 ? top.previous : top.shot) === to;
    const hasTurned = this.handOver(from, to);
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
    const layer = new Layer(to, from, blend);
    layer.cue = cue ?? null;
    stack.push(layer);
  }

  /** Turns `to` the way that `from` faces, if either asks for that. True if it did. */
  private handOver(from: Shot, to: Shot): boolean {
    const { rig } = to;
    const inherits =
      rig?.state.inheritHeading || (from.rig?.state.inheritHeading ?? from.handsHeadingBack);
    if (!rig?.definition.takeHeading || !inherits || from.frame < 0 || from === to) return false;
    const heading = readHeading(from.pose.rotation, this.view.upRotation, { yaw: 0, pitch: 0 });
    this.stack.holdShot(to);
    try {
      rig.definition.takeHeading(to, heading, rig.state, rig.memory);
    } catch (error) {
      rig.report(error);
    }
    to.mustSnap ||= to !== this.view.shot && to.frame === this.view.frame - 1;
    return true;
  }

  /** Each field comes from the first that gives it: a cue, from and to, to, from, the shot, the view. */
  blendBetween(from: Shot, to: Shot, cue?: Cue): BlendOptions {
    const { blends = [], blend } = this.view.options;
    const rule = (fromName?: string, toName?: string): BlendOptions | undefined =>
      blends.find((other) => other.from === fromName && other.to === toName);
    const sources = [
      cue?.blend,
      rule(from.name, to.name),
      rule(undefined, to.name),
      rule(from.name),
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
}
