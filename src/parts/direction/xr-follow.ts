import type { Object3D } from 'three';
import { NON_NEGATIVE } from '../../contract/check';
import type { ShotContext } from '../../contract/context';
import { defineModifier } from '../../contract/define-part';
import { CameraRef } from '../../contract/entity-traits';
import { isObject3D } from '../../contract/entity-transform';
import type { OptionsTrait } from '../../contract/options-trait';
import { resolveTarget } from '../../contract/target';
import { readHeading, type Heading } from '../../math/aim';
import { wrapAngle } from '../../math/angles';
import { createPose, firstPersonRotation, type CameraPose } from '../../math/pose';
import { writePosition, writeRotation } from '../controls/subject';

/** The options of an `<XRFollow>`. */
export interface XRFollowOptions {
  /** The object that the headset's camera is in, such as an `<XROrigin>`, or a ref to it. Required. */
  origin?: Object3D | { readonly current: Object3D | null } | null;
  /** Radians that it turns at a time; 0 turns it smoothly. @default π/6 */
  turnStep: number;
  /** World units that the origin stands below the shot: the eyes' height, if the origin is the floor. @default 0 */
  eyeHeight: number;
}

interface Follower {
  /** The object that is being moved, and where it was before. */
  moved: Object3D | null;
  readonly home: CameraPose;
  /** Where it was last put, in the world. */
  readonly place: CameraPose;
  yaw: number;
  /** The yaw from which steps are counted after a cut. Warps turn it. */
  baseYaw: number;
  live: ShotContext | null;
}

/** It turns once the shot is this share of a step away. At a half, it could turn to and fro. */
const TURN_AT = 0.6;

const heading: Heading = { yaw: 0, pitch: 0 };

function moveOrigin(follower: Follower, origin: Object3D | null): void {
  const { moved, home } = follower;
  if (origin === moved) return;
  moved?.position.copy(home.position);
  moved?.quaternion.copy(home.rotation);
  follower.moved = origin;
  follower.live = null;
  if (!origin) return;
  home.position.copy(origin.position);
  home.rotation.copy(origin.quaternion);
}

function writeOrigin(origin: Object3D, place: CameraPose): void {
  origin.parent?.updateWorldMatrix(true, false);
  writePosition(origin, place.position);
  writeRotation(origin, place.rotation);
  // The headset's camera takes its place from this before the scene's matrices are next updated.
  origin.updateWorldMatrix(false, false);
}

/** Moves an XR origin to the live shot while a session is presenting, and back afterwards. */
export const XRFollowState: OptionsTrait<XRFollowOptions> = /* @__PURE__ */ defineModifier<
  XRFollowOptions,
  Follower
>({
  id: 'xr-follow',
  name: 'XRFollow',
  defaults: () => ({ origin: undefined, turnStep: Math.PI / 6, eyeHeight: 0 }),
  rules: {
    origin: [
      (value) => isObject3D(value) || 'current' in Object(value),
      'Pass an Object3D, or a ref to one.',
    ],
    turnStep: NON_NEGATIVE,
  },
  memory(ctx) {
    if (ctx.entity !== ctx.view.entity)
      ctx.warn('Put <XRFollow> in the <CameraRenderer>, not in a shot.');
    return { moved: null, home: createPose(), place: createPose(), yaw: 0, baseYaw: 0, live: null };
  },
  // The live shot's own pose has no blend and no shake in it.
  finish(ctx, _pose, { origin: given, turnStep, eyeHeight }, follower): void {
    const { live, up, upRotation, entity } = ctx.view;
    const isPresenting = entity.get(CameraRef)?.renderer?.xr?.isPresenting;
    const origin = isPresenting ? resolveTarget(given) : null;
    if (isPresenting && !isObject3D(origin))
      ctx.warn('<XRFollow> has no origin. Pass an Object3D, or a ref to one.');
    moveOrigin(follower, isObject3D(origin) ? origin : null);
    if (!follower.moved) return;

    const { yaw } = readHeading(live.pose.rotation, upRotation, heading);
    const isCut = live !== follower.live || live.snap;
    follower.live = live;
    if (turnStep === 0) follower.yaw = yaw;
    else if (isCut || Math.abs(wrapAngle(yaw - follower.yaw)) > TURN_AT * turnStep) {
      const from = isCut ? follower.baseYaw : follower.yaw;
      follower.yaw = from + turnStep * Math.round(wrapAngle(yaw - from) / turnStep);
    }
    const { place } = follower;
    place.position.copy(live.pose.position).addScaledVector(up, -eyeHeight);
    firstPersonRotation(follower.yaw, 0, place.rotation).premultiply(upRotation);
    writeOrigin(follower.moved, place);
  },
  save: (_ctx, _options, { yaw, baseYaw, live }) => ({ yaw, baseYaw, live }),
  load: (_ctx, _options, follower, saved) => void Object.assign(follower, saved),
  warp(_ctx, _options, follower, warp): void {
    const { moved, place } = follower;
    follower.yaw += warp.yaw;
    follower.baseYaw += warp.yaw;
    warp.movePoint(place.position);
    place.rotation.premultiply(warp.rotation);
    // The view may have had its frame already.
    if (moved) writeOrigin(moved, place);
  },
  dispose: (_ctx, _options, follower) => moveOrigin(follower, null),
});
