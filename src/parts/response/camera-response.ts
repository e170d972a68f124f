import { MathUtils, type Vector3 } from 'three';
import type { ShotContext } from '../../contract/context';
import { defineModifier } from '../../contract/define-part';
import type { OptionsTrait } from '../../contract/options-trait';
import type { ShotPose } from '../../contract/shot-pose';
import { loadRecord, saveRecord } from '../../math/saved-record';
import type { Orbit } from '../../orbit/orbit';
import { bendArm, centerOf, stopAtPoles, type Bend } from './bend-pose';
import { BentOrbit } from './bent-orbit';
import {
  heightShown,
  pitchOf,
  respondToApp,
  respondToRig,
  respondToSpeed,
  type Response,
} from './response';
import { RESPONSE_RULES, type CameraResponseOptions } from './response-options';
import { createSpeedometer, measureSpeed, type Speedometer } from './speedometer';

class ResponseMemory {
  readonly response: Response = { share: NaN, goal: 0 };
  readonly meter: Speedometer;
  readonly guide: BentOrbit;

  constructor(ctx: ShotContext) {
    this.meter = createSpeedometer(ctx);
    this.guide = new BentOrbit(ctx.input);
  }
}

const bend: Bend = { fovY: 1, distance: 1, tilt: 0 };
/** What `bendOrbit` works on, so that a frame makes no closure. */
const job = { pose: null as ShotPose | null, memory: null as ResponseMemory | null, isLive: false };

const tumbles = (orbit: object): boolean => (orbit as Orbit).options.tumble === true;

/** False if something else guides the orbit. */
function bendOrbit(offered: object): boolean {
  const { guide, response } = job.memory!;
  guide.attach(offered as Orbit);
  guide.holdGround(offered as Orbit, job.pose!, bend, response.share === response.goal);
  bend.tilt -= guide.takeOutTilt(offered as Orbit, bend.tilt, job.isLive);
  return (offered as Orbit).guide === guide;
}

function between(
  ends: readonly [number, number] | undefined,
  share: number,
  fallback: number
): number {
  return ends ? MathUtils.lerp(ends[0], ends[1], share) : fallback;
}

function respond(
  ctx: ShotContext,
  pose: ShotPose,
  center: Vector3 | null,
  options: CameraResponseOptions,
  { response, meter }: ResponseMemory
): void {
  const { by } = options;
  if (by === 'speed') respondToSpeed(ctx, options, meter, response);
  else if (by === 'pitch') respondToRig(ctx, options, pitchOf(ctx, pose), response);
  else if (by !== 'radius') respondToApp(ctx, options, by(ctx), response);
  else if (ctx.view.orthoSize > 0) respondToRig(ctx, options, heightShown(ctx, pose), response);
  else respondToRig(ctx, options, center?.distanceTo(pose.position) ?? 0, response);
}

/** Maps one quantity, such as the target's speed, onto the shot's lens, distance and tilt. */
export const CameraResponseState: OptionsTrait<CameraResponseOptions> =
  /* @__PURE__ */ defineModifier({
    id: 'camera-response',
    name: 'CameraResponse',
    // Before framing, which must know the lens.
    stage: 'aim',
    defaults: (): CameraResponseOptions => ({
      by: 'speed',
      range: [0, 1],
      fov: undefined,
      distance: undefined,
      tilt: undefined,
      halfLife: 0.2,
    }),
    rules: RESPONSE_RULES,
    memory: (ctx) => new ResponseMemory(ctx),
    // Also while the shot is idle, so that a cut to it finds the speed known.
    prepare(ctx, { by, range, tilt }, { meter, guide }): void {
      if (tilt && !ctx.isLive) ctx.withOrbit(guide.notePitch);
      if (by === 'speed') measureSpeed(ctx, meter, range[1]);
    },
    update(ctx, pose, options, memory): void {
      const { fov, distance, tilt } = options;
      const center = centerOf(ctx, pose);
      respond(ctx, pose, center, options, memory);
      const { share } = memory.response;
      if (fov) pose.fovY = between(fov, share, 0) * MathUtils.DEG2RAD;
      if (!center) {
        if ((distance || tilt) && (ctx.eyes || !ctx.rigId)) {
          ctx.warn(
            '<CameraResponse> distance and tilt do nothing here. They need a camera that stands off from a target or lookAt.'
          );
        }
        return;
      }
      bend.fovY = pose.fovY;
      bend.distance = between(distance, share, 1);
      bend.tilt = between(tilt, share, 0);
      if (pose.lookAt && !ctx.withOrbit(tumbles)) bend.tilt = stopAtPoles(ctx, pose, bend.tilt);
      job.pose = pose;
      job.memory = memory;
      job.isLive = ctx.isLive;
      if (ctx.withOrbit(bendOrbit) === false && (fov || distance || tilt)) {
        ctx.warn(
          '<SurfaceNavigation> cannot hold its point under a <CameraResponse>. Use one of them.'
        );
      }
      job.pose = job.memory = null;
      bendArm(ctx, pose, center, bend);
    },
    save: (_ctx, _options, { response, meter, guide }) =>
      saveRecord([response, meter, guide.hold], 'source', 'forward'),
    load: (_ctx, _options, _memory, saved) => loadRecord(saved),
    warp: (_ctx, _options, { meter }, warp) => meter.tracker.warp(warp),
    dispose: (_ctx, _options, { guide }) => guide.detach(),
  });
